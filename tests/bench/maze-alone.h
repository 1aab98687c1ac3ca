/* The baseline for painting: plain cairo, with none of our painters, scaling a maze's image to fill
 * 1920x1080. */

#pragma once

#include <cairo.h>

#define CAROM_BENCH_WIDTH 1920
#define CAROM_BENCH_HEIGHT 1080

/* Does it once, and returns the processor time in milliseconds. */
double carom_time_maze_alone (cairo_t *cr, cairo_surface_t *image);
