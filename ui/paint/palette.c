#include "ui/paint/palette.h"

#include <math.h>

/* clang-format off */
static const CaromPalette light = {
  .backdrop = 0xe9e8e4, .floor = 0xfdfcf8, .wall = 0x454f66, .grid = 0x8d93a0,
  .paper = 0xffffff, .ink = 0x1d2230, .faint_ink = 0x646a78,
  .ball = 0x545e78, .accent = 0x1a64d0, .warning = 0x8f6200, .fault = 0xc01c28,
  .probes = { 0xc24e00, 0x157f45, 0x9335c2, 0x007c91 }, .light = 0xffc933,
  .ghost = 0x8a5a2b, .fates = { 0xe0f2e3, 0xff6a4d, 0xa78bfa, 0xf6c21c, 0x4cc3f0 },
};

static const CaromPalette dark = {
  .backdrop = 0x1b1b1d, .floor = 0x12151d, .wall = 0x5a6685, .grid = 0x8d93a0,
  .paper = 0x1e2129, .ink = 0xf4f5f8, .faint_ink = 0xa6acba,
  .ball = 0xc3cadb, .accent = 0x78aeff, .warning = 0xf5c840, .fault = 0xff7b72,
  .probes = { 0xffa057, 0x62dd93, 0xda9bfa, 0x55d6ea }, .light = 0xffcf4d,
  .ghost = 0xd9b48a, .fates = { 0x1a2b28, 0xff9470, 0xb9a3ff, 0xf6d23c, 0x62c9f5 },
};

static const CaromPalette light_high_contrast = {
  .backdrop = 0xd8d8d8, .floor = 0xffffff, .wall = 0x14171f, .grid = 0x777777,
  .paper = 0xffffff, .ink = 0x000000, .faint_ink = 0x383838,
  .ball = 0x30364a, .accent = 0x0043b0, .warning = 0x6b4900, .fault = 0xa10010,
  .probes = { 0x993a00, 0x00612e, 0x7414a6, 0x005d6e }, .light = 0xffc400,
  .ghost = 0x5c3408, .fates = { 0xe0f2e3, 0xff6a4d, 0x9a7bff, 0xe8b000, 0x2bb4ea },
};

static const CaromPalette dark_high_contrast = {
  .backdrop = 0x262626, .floor = 0x000000, .wall = 0x8794b5, .grid = 0xcccccc,
  .paper = 0x000000, .ink = 0xffffff, .faint_ink = 0xd4d4d4,
  .ball = 0xffffff, .accent = 0x9cc5ff, .warning = 0xffdd66, .fault = 0xff9e97,
  .probes = { 0xffb77d, 0x80f0ac, 0xe7b8ff, 0x7de9fa }, .light = 0xffdd66,
  .ghost = 0xf0cfa6, .fates = { 0x0b1f18, 0xffa383, 0xc4b0ff, 0xffe050, 0x7ad6ff },
};
/* clang-format on */

const CaromPalette *
carom_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return is_dark ? &dark : &light;
}

const CaromPalette *
carom_palette_get_sparing (void)
{
  static CaromPalette sparing;
  static gsize is_made;

  if (g_once_init_enter (&is_made))
    {
      sparing = light;
      sparing.backdrop = sparing.floor = light.paper;
      sparing.outlines_walls = TRUE;
      g_once_init_leave (&is_made, TRUE);
    }
  return &sparing;
}

CaromColor
carom_palette_get_severity (const CaromPalette *palette, CaromSeverity severity)
{
  if (severity == CAROM_SEVERITY_NORMAL)
    return palette->accent;
  return severity == CAROM_SEVERITY_WARNING ? palette->warning : palette->fault;
}

CaromColor
carom_palette_get_alarm (const CaromPalette *palette)
{
  return carom_color_mix (palette->light, palette->fault, 0.45);
}

CaromColor
carom_color_mix (CaromColor a, CaromColor b, double share)
{
  CaromColor mix = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    mix |= (guint) lround ((a >> shift & 0xff) * (1 - share) + (b >> shift & 0xff) * share)
           << shift;
  return mix;
}
