/* An Atari picture that is read gives a maze for a colour that it offers. */

#include "core/bounce/maze-private.h"
#include "core/formats/image-private.h"
#include "tests/fuzz/target.h"

#define SCREEN_SIZE 32000
#define DEGAS_HEADER_SIZE 34
#define NEO_HEADER_SIZE 128
#define PACKET_SIZE 40

static gboolean
check_as (const char *name, GBytes *input)
{
  g_autoptr (GFile) file = g_file_new_for_path (name);
  GError *error = NULL;
  g_autoptr (CaromImage) picture = carom_atari_image_read (file, input, &error);

  if (!carom_fuzz_check_outcome (picture != NULL, &error))
    return FALSE;

  g_autoptr (GArray) walls = carom_image_list_walls (picture);
  g_autoptr (CaromMaze) maze =
      carom_image_to_maze (picture, g_array_index (walls, CaromWall, walls->len - 1), &error);
  g_assert_no_error (error);
  g_assert_cmpuint (carom_maze_count_free (maze), <, carom_image_count_pixels (picture));
  return TRUE;
}

static gboolean
check (GBytes *input)
{
  const gboolean is_degas = check_as ("picture.pi1", input);

  return check_as ("picture.neo", input) || is_degas;
}

/* Stripes. Packed, each is a run of one byte. */
static void
sow_picture (GPtrArray *seeds, guint16 first_word, guint header_size, gboolean is_packed)
{
  GByteArray *file = g_byte_array_new_take (g_malloc0 (header_size), header_size);

  file->data[0] = first_word >> 8;
  file->data[1] = first_word & 0xFF;
  for (guint at = 0; at < SCREEN_SIZE; at += is_packed ? PACKET_SIZE : 1)
    {
      if (is_packed)
        g_byte_array_append (file, (guint8[]){ 257 - PACKET_SIZE }, 1);
      g_byte_array_append (file, (guint8[]){ at / PACKET_SIZE }, 1);
    }
  g_ptr_array_add (seeds, g_byte_array_free_to_bytes (file));
}

static void
sow (GPtrArray *seeds)
{
  for (guint16 mode = 0; mode < 3; mode++)
    {
      sow_picture (seeds, mode, DEGAS_HEADER_SIZE, FALSE);
      sow_picture (seeds, 0x8000 | mode, DEGAS_HEADER_SIZE, TRUE);
    }
  sow_picture (seeds, 0, NEO_HEADER_SIZE, FALSE);
}

const CaromFuzzTarget carom_fuzz_atari = { "atari", sow, .check_bytes = check };
