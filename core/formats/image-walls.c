/* Which of a picture's pixels are walls. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"

#include <glib/gi18n-lib.h>

/* The colour of the article's walls. */
#define DEFAULT_INDEX 1

#define RGB_MASK 0xFFFFFFU

/* A distance in RGB that takes in a JPEG's noise, but not the next colour of a paint program. */
#define NEAR 48

/* More shades than a drawing program's flat colours and their smoothed edges commonly give. */
#define PHOTO_SHADES 32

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
is_dark (guint32 color)
{
  return carom_color_get_luma (color) < CAROM_HALF_LEVEL;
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
is_wall (const CaromImage *image, gsize pixel, const CaromWall *wall)
{
  const guint32 color = image->colors[pixel];

  if (wall->kind == CAROM_WALL_SYMBOLS)
    return wall->symbols.has[image->grid->cells[pixel]];
  if (wall->kind == CAROM_WALL_INDEX)
    return image->indices[pixel] == wall->value;
  if (carom_color_is_transparent (color))
    return FALSE;
  if (wall->kind == CAROM_WALL_COLOR)
    return is_near (color, wall->value);
  return is_dark (color) == (wall->kind == CAROM_WALL_DARK);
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
  if (image->grid != NULL)
    return (CaromWall){ CAROM_WALL_SYMBOLS, .symbols = carom_grid_guess_walls (image->grid) };
  return (CaromWall){ CAROM_WALL_DARK };
}

CaromWall
carom_image_suggest_wall (const CaromImage *image)
{
  const CaromWall usual = carom_image_get_default_wall (image);
  gsize shades[G_MAXUINT8 + 1] = { 0 };
  gsize n_dark = 0;
  gsize n_ink = 0;
  gsize n_both = 0;
  guint n_shades = 0;

  if (image->ink == NULL)
    return usual;

  for (gsize i = 0; i < carom_image_count_pixels (image); i++)
    {
      const gboolean is_dark_wall = is_wall (image, i, &usual);
      const gboolean is_ink = image->ink[i] >= CAROM_DEFAULT_THRESHOLD;

      n_dark += is_dark_wall;
      n_ink += is_ink;
      n_both += is_dark_wall && is_ink;
      /* A shade counts once it covers a thousandth of the picture. */
      n_shades += shades[carom_color_get_luma (image->colors[i])]++ ==
                  carom_image_count_pixels (image) / 1000;
    }

  const gboolean is_dark_misleading = 3 * n_both < 2 * n_dark || 3 * n_both < n_ink;
  if (n_ink > 0 && is_dark_misleading && (n_dark == 0 || n_shades > PHOTO_SHADES))
    return (CaromWall){ CAROM_WALL_INK, CAROM_DEFAULT_THRESHOLD };
  return usual;
}

GArray *
carom_image_list_walls (const CaromImage *image)
{
  static const CaromWall shades[] = { { CAROM_WALL_DARK },
                                      { CAROM_WALL_LIGHT },
                                      { CAROM_WALL_INK, CAROM_DEFAULT_THRESHOLD } };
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

  if (carom_color_is_transparent (color))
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
  else if (g_ascii_strcasecmp (text, "ink") == 0)
    *wall = (CaromWall){ CAROM_WALL_INK, CAROM_DEFAULT_THRESHOLD };
  else if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT8, &number, NULL))
    *wall = (CaromWall){ CAROM_WALL_INDEX, (guint32) number };
  else if (text[0] == '#' && strlen (text) == strlen ("#RRGGBB") &&
           g_ascii_string_to_unsigned (text + 1, 16, 0, RGB_MASK, &number, NULL))
    *wall = (CaromWall){ CAROM_WALL_COLOR, (guint32) number };
  else
    {
      g_autofree char *excerpt = carom_text_excerpt (text);
      return carom_reject (error, _ ("“%s” is not dark, light, ink, a colour index or #RRGGBB"),
                           excerpt);
    }
  return TRUE;
}

gboolean
carom_image_parse_wall (const CaromImage *image, const char *text, CaromWall *wall, GError **error)
{
  if (image->grid == NULL)
    return carom_wall_parse (text, wall, error);

  /* Carom's own text ignores what is meant for a picture, so that one command serves for both. */
  const gboolean is_ignored = image->grid->is_plain && carom_wall_parse (text, wall, NULL);

  *wall = carom_image_get_default_wall (image);
  return is_ignored || carom_grid_parse_symbols (image->grid, text, &wall->symbols, error);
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
  g_return_val_if_fail ((image->grid != NULL) == (wall.kind == CAROM_WALL_SYMBOLS), NULL);

  if (!check_wall (image, wall, error))
    return NULL;
  if (wall.kind == CAROM_WALL_INK)
    return carom_image_trace_ink (image, (int) wall.value);

  CaromMaze *maze = carom_maze_new (image->width, image->height);
  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      carom_maze_set_wall (maze, x, y, is_wall (image, carom_image_locate (image, x, y), &wall));
  return maze;
}
