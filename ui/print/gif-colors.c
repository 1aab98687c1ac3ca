#include "ui/print/gif-colors.h"

static void
add (CaromGifColors *colors, CaromColor color)
{
  g_return_if_fail (colors->n_colors < CAROM_GIF_TRANSPARENT);

  guint8 *channels = colors->table[colors->n_colors++];

  channels[0] = color >> 16;
  channels[1] = color >> 8 & 0xff;
  channels[2] = color & 0xff;
}

/* The colours that lie evenly between @from and @to, without those two. */
static void
add_blends (CaromGifColors *colors, CaromColor from, CaromColor to, guint n_blends)
{
  for (guint i = 1; i <= n_blends; i++)
    add (colors, carom_color_mix (from, to, (double) i / (n_blends + 1)));
}

CaromGifColors *
carom_gif_colors_new (const CaromPalette *palette)
{
  CaromGifColors *colors = g_new0 (CaromGifColors, 1);
  /* A smooth edge needs a few blends with what is behind it, and a fading trail or lamp needs many.
   * Each makes the file larger, so the ball's blends serve for all the greys. */
  const struct
  {
    CaromColor color;
    guint n_on_floor, n_on_wall, n_on_light;
  } inks[] = {
    { palette->ink, 0, 1, 0 },
    { palette->faint_ink, 0, 0, 0 },
    { palette->grid, 0, 3, 0 },
    { palette->ball, 15, 0, 3 },
    { palette->accent, 11, 2, 2 },
    { palette->warning, 4, 1, 2 },
    { palette->fault, 9, 3, 2 },
    { palette->ghost, 3, 1, 0 },
    { carom_color_mix (palette->ball, palette->ghost, 0.5), 3, 0, 0 }, /* Rocks. */
    { palette->probes[0], 4, 2, 0 },
    { palette->probes[1], 4, 2, 0 },
    { palette->probes[2], 4, 2, 0 },
    { palette->probes[3], 4, 2, 0 },
    { palette->light, 22, 0, 0 },
    { carom_palette_get_alarm (palette), 22, 2, 0 },
  };

  add (colors, palette->floor);
  add (colors, palette->wall);
  add (colors, palette->paper);
  add (colors, palette->backdrop);
  add_blends (colors, carom_color_mix (palette->floor, carom_palette_get_alarm (palette), 0.4),
              palette->ball, 3);
  for (guint i = 0; i < G_N_ELEMENTS (inks); i++)
    {
      add (colors, inks[i].color);
      add_blends (colors, palette->floor, inks[i].color, inks[i].n_on_floor);
      add_blends (colors, palette->wall, inks[i].color, inks[i].n_on_wall);
      add_blends (colors, carom_color_mix (palette->floor, palette->light, 0.5), inks[i].color,
                  inks[i].n_on_light);
    }
  return colors;
}

static guint8
find_nearest (const CaromGifColors *colors, CaromColor color)
{
  int least = G_MAXINT;
  guint8 nearest = 0;

  for (guint i = 0; i < colors->n_colors; i++)
    {
      const int red = colors->table[i][0] - (int) (color >> 16);
      const int green = colors->table[i][1] - (int) (color >> 8 & 0xff);
      const int blue = colors->table[i][2] - (int) (color & 0xff);
      const int distance = red * red + green * green + blue * blue;

      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }
  return nearest;
}

guint8
carom_gif_colors_find (CaromGifColors *colors, CaromColor color)
{
  /* Fibonacci hashing. */
  const guint slot = color * 0x9e3779b9U >> (32 - CAROM_GIF_CACHE_BITS);

  if (colors->found[slot].key != color + 1)
    {
      colors->found[slot].key = color + 1;
      colors->found[slot].index = find_nearest (colors, color);
    }
  return colors->found[slot].index;
}
