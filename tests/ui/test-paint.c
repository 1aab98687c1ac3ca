/* The painters, without a window. */

#include "core/system/system.h"
#include "ui/paint/label-layout.h"
#include "ui/paint/palette.h"
#include "ui/paint/viewport.h"

#include <math.h>

static void
test_labels_keep_apart_and_inside (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1990);
  const CaromRect bounds = { 0, 0, 640, 400 };
  guint n_placed = 0;

  for (int round = 0; round < 200; round++)
    {
      g_auto (CaromLabelLayout) layout;
      CaromRect places[20];
      guint n = 0;

      carom_label_layout_init (&layout, bounds);
      for (guint i = 0; i < G_N_ELEMENTS (places); i++)
        {
          const CaromLabelRequest request = {
            .anchor = { g_rand_double (rand) * bounds.width, g_rand_double (rand) * bounds.height },
            .clearance = 18,
            .angle = g_rand_double_range (rand, -G_PI, G_PI),
            .width = g_rand_double_range (rand, 40, 130),
            .height = g_rand_double_range (rand, 20, 60),
          };
          if (!carom_label_layout_place (&layout, &request, &places[n]))
            continue;

          g_assert_true (places[n].x >= 0 && places[n].x + places[n].width <= bounds.width);
          g_assert_true (places[n].y >= 0 && places[n].y + places[n].height <= bounds.height);
          g_assert_false (
              carom_rect_overlaps (places[n], carom_rect_around (request.anchor, 2, 2)));
          for (guint other = 0; other < n; other++)
            g_assert_false (carom_rect_overlaps (places[n], places[other]));
          n++;
        }
      n_placed += n;
    }
  g_assert_cmpuint (n_placed, >, 3000);
}

static void
test_viewport_fits_any_world (void)
{
  static const CaromRect worlds[] = {
    { 0, 0, 1, 1 }, { 0, 0, 320, 200 }, { 0, 0, 2048, 1 }, { -1, -1, 2050, 2050 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (worlds); i++)
    {
      const CaromRect world = worlds[i];
      CaromViewport viewport = { 640, 480 };

      carom_viewport_fit (&viewport, world);
      const CaromPoint first =
          carom_viewport_to_surface (&viewport, (CaromPoint){ world.x, world.y });
      const CaromPoint last = carom_viewport_to_surface (
          &viewport, (CaromPoint){ world.x + world.width, world.y + world.height });

      g_assert_true (first.x >= 0 && first.y >= 0 && last.x <= 640 && last.y <= 480);
      g_assert_cmpfloat_with_epsilon (carom_viewport_to_world (&viewport, first).x, world.x, 1e-9);
    }
}

/* As the Web Content Accessibility Guidelines define it. */
static double
get_luminance (CaromColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      const double value = (color >> 8 * i & 0xff) / 255.0;
      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static double
get_contrast (CaromColor a, CaromColor b)
{
  const double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return fmax (ratio, 1 / ratio);
}

static void
test_palettes_are_legible (void)
{
  for (int style = 0; style < 4; style++)
    {
      const gboolean high_contrast = style / 2;
      const CaromPalette *palette = carom_palette_get (style % 2, high_contrast);
      const CaromColor inks[] = {
        palette->ink,       palette->faint_ink, palette->ball,      palette->accent,
        palette->warning,   palette->fault,     palette->probes[0], palette->probes[1],
        palette->probes[2], palette->probes[3],
      };

      for (guint i = 0; i < G_N_ELEMENTS (inks); i++)
        g_assert_cmpfloat (get_contrast (inks[i], palette->paper), >=, high_contrast ? 7 : 4.5);
      g_assert_cmpfloat (get_contrast (palette->wall, palette->floor), >=, 3);
    }
}

int
main (int argc, char **argv)
{
  carom_system_prepare ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paint/labels-keep-apart-and-inside", test_labels_keep_apart_and_inside);
  g_test_add_func ("/paint/viewport-fits-any-world", test_viewport_fits_any_world);
  g_test_add_func ("/paint/palettes-are-legible", test_palettes_are_legible);
  return g_test_run ();
}
