/* A text grid as a picture, with a colour for each symbol. */

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/image-private.h"
#include "core/formats/table-file.h"

#include <glib/gi18n-lib.h>

/* Likely walls are dark and the rest is light, so that the picture looks like the maze. */
static const guint32 wall_colors[] = { 0x241F31, 0x1A5FB4, 0x613583, 0x63452C, 0xA51D2D, 0x1B6B46 };
static const guint32 floor_colors[] = {
  0xF9F06B, 0x8FF0A4, 0x99C1F1, 0xFFBE6F, 0xF5B5D5, 0xCDAB8F
};

static void
color_in (CaromImage *image)
{
  const CaromGrid *grid = image->grid;
  const CaromSymbolSet walls = carom_grid_guess_walls (grid);
  guint32 colors[CAROM_MAX_SYMBOLS] = { 0 };
  guint n_walls = 0;
  guint n_floors = 0;

  for (guint i = 0; i < grid->symbols->len; i++)
    {
      const char *symbol = carom_grid_get_symbol (grid, i);

      if (walls.has[i])
        colors[i] = wall_colors[n_walls++ % G_N_ELEMENTS (wall_colors)];
      else if (g_strv_contains ((const char *[]){ CAROM_BLANK, ".", "0", "-1", NULL }, symbol))
        colors[i] = CAROM_WHITE;
      else
        colors[i] = floor_colors[n_floors++ % G_N_ELEMENTS (floor_colors)];
    }
  for (gsize i = 0; i < carom_image_count_pixels (image); i++)
    image->colors[i] = CAROM_BLACK | colors[grid->cells[i]];
}

CaromGrid *
carom_grid_parse_unless_table (const char *text, GError **error)
{
  g_autoptr (CaromGrid) grid = carom_grid_parse (text, error);
  CaromTable table;

  if ((grid != NULL && (grid->is_plain || carom_grid_is_walled_in (grid))) ||
      !carom_table_parse (text, CAROM_EIGHT_WAYS, &table, NULL))
    return g_steal_pointer (&grid);

  g_clear_error (error);
  carom_reject (error, _ ("This is a bounce table, not a maze"));
  return NULL;
}

CaromImage *
carom_text_image_read (GBytes *bytes, GError **error)
{
  g_autofree char *text = carom_text_decode (bytes, error);
  if (text == NULL)
    return NULL;

  /* Its maze has a number before each row, which would pass for part of a grid. */
  if (strstr (text, "[Carom") != NULL)
    {
      carom_reject (
          error, _ ("This is one of Carom’s own files, such as a scene or a lesson, not a maze"));
      return NULL;
    }

  CaromGrid *grid = carom_grid_parse_unless_table (text, error);
  if (grid == NULL)
    return NULL;

  CaromImage *image = carom_image_new (grid->width, grid->height);
  image->grid = grid;
  image->notice = g_strdup (grid->notice);
  color_in (image);
  return image;
}
