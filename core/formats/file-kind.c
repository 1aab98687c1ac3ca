#include "core/formats/file-kind.h"

#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/formats/table-formats.h"

/* Enough of a file to tell a maze from a table. */
#define SAMPLE_SIZE ((gsize) 64 * 1024)

static const char *const scene_extensions[] = { "carom", NULL };
static const char *const lesson_extensions[] = { "lesson", NULL };

/* A spreadsheet's own formats too, for which the table's reader says to save as CSV. */
static const char *const table_extensions[] = { "csv", "tsv", "bas", "ods", "xls", "xlsx", NULL };

static gboolean
is_mostly (const char *text, const char *characters)
{
  gssize lead = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isspace (*c))
      lead += strchr (characters, *c) != NULL ? 1 : -1;
  return lead > 0;
}

/* By the look of it, so that a file with a slip still goes to the reader that can point it out. */
static CaromFileKind
guess_from_text (const char *text)
{
  CaromTable table;

  if (strstr (text, "[Carom Lesson]") != NULL)
    return CAROM_FILE_LESSON;
  if (strstr (text, "[Carom]") != NULL)
    return CAROM_FILE_SCENE;

  g_autofree char *start = g_strndup (text + strspn (text, " \r\n"), SAMPLE_SIZE);
  g_autofree char *sample = carom_text_tidy (start);

  if (is_mostly (sample, "#."))
    return CAROM_FILE_MAZE;
  if (is_mostly (sample, "0123456789,;\"") || carom_text_is_basic (sample) ||
      carom_table_read_csv (sample, CAROM_EIGHT_WAYS, &table, NULL))
    return CAROM_FILE_TABLE;
  return CAROM_FILE_SCENE;
}

static CaromFileKind
guess_from_contents (GFile *file, GBytes *bytes)
{
  g_autofree char *picture_format = carom_pixbuf_find_format (file, bytes);

  if (picture_format != NULL || carom_bytes_are_binary (bytes))
    return CAROM_FILE_MAZE;

  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return guess_from_text (text);
}

CaromFileKind
carom_file_guess_kind (GFile *file)
{
  if (carom_file_has_extension (file, scene_extensions))
    return CAROM_FILE_SCENE;
  if (carom_file_has_extension (file, lesson_extensions))
    return CAROM_FILE_LESSON;
  if (carom_file_has_extension (file, table_extensions))
    return CAROM_FILE_TABLE;
  if (carom_file_is_atari_image (file))
    return CAROM_FILE_MAZE;

  /* A pipe can be read only once, and that is for its reader to do. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return CAROM_FILE_SCENE;

  g_autoptr (GBytes) bytes = carom_bytes_load (file, NULL);
  return bytes != NULL ? guess_from_contents (file, bytes) : CAROM_FILE_SCENE;
}
