/* Which of a picture's pixels are walls. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"

#include <glib/gi18n-lib.h>

/* The colour of the article's walls. */
#define DEFAULT_INDEX 1

#define HALF_LEVEL 128
#define RGB_MASK 0xFFFFFFU

/* A distance in RGB that takes in a JPEG's noise, but not the next colour of a paint program. */
#define NEAR 48

typedef struct
{
  int red, green, blue;
} Levels;

static Levels
get_levels (guint32 color)
{
  return (Levels){ (guint8) (color >> 16), (guint8) (color >> 8), (guint8) color };
}

static gboolean
is_transparent (guint32 color)
{
  return color >> 24 < HALF_LEVEL;
}

/* By the luma of Rec. 601. */
static gboolean
is_dark (guint32 color)
{
  const Levels levels = get_levels (color);

  return 299 * levels.red + 587 * levels.green + 114 * levels.blue < 1000 * HALF_LEVEL;
}

static gboolean
is_near (guint32 color, guint32 other)
{
  const Levels a = get_levels (color);
  const Levels b = get_levels (other);
  const Levels gap = { a.red - b.red, a.green - b.green, a.blue - b.blue };

  return gap.red * gap.red + gap.green * gap.green + gap.blue * gap.blue <= NEAR * NEAR;
}

static gboolean
is_wall (const CaromImage *image, gsize pixel, CaromWall wall)
{
  const guint32 color = image->colors[pixel];

  if (wall.kind == CAROM_WALL_INDEX)
    return image->indices[pixel] == wall.value;
  if (is_transparent (color))
    return FALSE;
  if (wall.kind == CAROM_WALL_COLOR)
    return is_near (color, wall.value);
  return is_dark (color) == (wall.kind == CAROM_WALL_DARK);
}

static gboolean
uses_index (const CaromImage *image, guint32 index)
{
  return index < CAROM_N_ATARI_COLORS &&
         memchr (image->indices, (int) index, carom_image_count_pixels (image)) != NULL;
}

CaromWall
carom_image_get_default_wall (const CaromImage *image)
{
  if (image->indices != NULL)
    return (CaromWall){ CAROM_WALL_INDEX, DEFAULT_INDEX };
  return (CaromWall){ CAROM_WALL_DARK };
}

GArray *
carom_image_list_walls (const CaromImage *image)
{
  static const CaromWall shades[] = { { CAROM_WALL_DARK }, { CAROM_WALL_LIGHT } };
  GArray *walls = g_array_new (FALSE, FALSE, sizeof (CaromWall));

  if (image->indices == NULL)
    return g_array_append_vals (walls, shades, G_N_ELEMENTS (shades));

  for (CaromWall wall = { CAROM_WALL_INDEX, 0 }; wall.value < CAROM_N_ATARI_COLORS; wall.value++)
    if (uses_index (image, wall.value))
      g_array_append_val (walls, wall);
  return walls;
}

gboolean
carom_image_pick_wall (const CaromImage *image, int x, int y, CaromWall *wall)
{
  const guint32 color = carom_image_get_color (image, x, y);

  if (is_transparent (color))
    return FALSE;

  if (image->indices != NULL)
    *wall = (CaromWall){ CAROM_WALL_INDEX, image->indices[carom_image_locate (image, x, y)] };
  else
    *wall = (CaromWall){ CAROM_WALL_COLOR, color & RGB_MASK };
  return TRUE;
}

gboolean
carom_wall_parse (const char *text, CaromWall *wall, GError **error)
{
  guint64 number = 0;

  if (g_ascii_strcasecmp (text, "dark") == 0)
    *wall = (CaromWall){ CAROM_WALL_DARK };
  else if (g_ascii_strcasecmp (text, "light") == 0)
    *wall = (CaromWall){ CAROM_WALL_LIGHT };
  else if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT8, &number, NULL))
    *wall = (CaromWall){ CAROM_WALL_INDEX, (guint32) number };
  else if (text[0] == '#' && strlen (text) == strlen ("#RRGGBB") &&
           g_ascii_string_to_unsigned (text + 1, 16, 0, RGB_MASK, &number, NULL))
    *wall = (CaromWall){ CAROM_WALL_COLOR, (guint32) number };
  else
    {
      g_autofree char *excerpt = carom_text_excerpt (text);
      return carom_reject (error, _ ("“%s” is not dark, light, a colour index or #RRGGBB"),
                           excerpt);
    }
  return TRUE;
}

static char *
name_indices (const CaromImage *image)
{
  g_autoptr (GArray) walls = carom_image_list_walls (image);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < walls->len; i++)
    g_string_append_printf (names, "%s%u", i > 0 ? ", " : "",
                            g_array_index (walls, CaromWall, i).value);
  return g_string_free (names, FALSE);
}

static gboolean
check_wall (const CaromImage *image, CaromWall wall, GError **error)
{
  if (image->indices == NULL)
    return wall.kind != CAROM_WALL_INDEX ||
           carom_reject (
               error,
               _ ("Only Atari pictures have colour indices; choose dark, light or a colour"));
  if (wall.kind == CAROM_WALL_INDEX && uses_index (image, wall.value))
    return TRUE;

  g_autofree char *names = name_indices (image);
  if (wall.kind != CAROM_WALL_INDEX)
    return carom_reject (
        error, _ ("An Atari picture’s walls are chosen by colour index; the indices in use are %s"),
        names);
  return carom_reject (error, _ ("No pixel has colour index %u; the indices in use are %s"),
                       wall.value, names);
}

CaromMaze *
carom_image_to_maze (const CaromImage *image, CaromWall wall, GError **error)
{
  if (image->is_text)
    wall = carom_image_get_default_wall (image);
  if (!check_wall (image, wall, error))
    return NULL;

  CaromMaze *maze = carom_maze_new (image->width, image->height);
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      carom_maze_set_wall (maze, x, y, is_wall (image, carom_image_locate (image, x, y), wall));
  return maze;
}
