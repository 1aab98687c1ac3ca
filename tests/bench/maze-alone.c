#include "tests/bench/maze-alone.h"

#include "tests/bench/gauges.h"

double
carom_time_maze_alone (cairo_t *cr, cairo_surface_t *image)
{
  const double start = carom_get_processor_time ();

  cairo_save (cr);
  cairo_scale (cr, (double) CAROM_BENCH_WIDTH / cairo_image_surface_get_width (image),
               (double) CAROM_BENCH_HEIGHT / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  return carom_get_processor_time () - start;
}
