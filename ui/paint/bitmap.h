/* Direct painting on an opaque image, for the little that a crowd of balls needs thousands of times
 * a frame. Each cairo call costs more to set up than these take to finish. */

#pragma once

#include "core/bounce/direction-private.h"
#include "ui/paint/stamps.h"

/* While a pen has one, its cairo context must have no clip and no transform. */
struct _CaromBitmap
{
  cairo_surface_t *surface;
  guint32 *pixels;
  int width, height;
  int density; /* Pixels to a unit of the pen, along each axis. */
  CaromStamps *stamps;
};

/* A line along one of the eight directions, which fades evenly from end to end. */
typedef struct
{
  CaromPoint from;
  CaromPixel step;
  double length; /* Along each axis of @step. */
  double width;
  CaromColor color;
  double first_alpha, last_alpha;
} CaromStreak;

/* @surface is a 32-bit image with a whole device scale. Borrows it and @stamps. */
CaromBitmap carom_bitmap_wrap (cairo_surface_t *surface, CaromStamps *stamps);

/* Paints every pixel: the opaque @image in @place, enlarged @scale times, and @backdrop around. */
void carom_bitmap_enlarge (const CaromBitmap *bitmap, cairo_surface_t *image, CaromRect place,
                           double scale, CaromColor backdrop);

void carom_bitmap_streak (const CaromBitmap *bitmap, const CaromStreak *streak);

/* The premultiplied @top over @ground, two channels to each multiplication. */
static inline guint32
carom_blend (guint32 top, guint32 ground)
{
  const guint32 rest = 256 - (top >> 24);

  return top + ((ground & 0xff00ff) * rest >> 8 & 0xff00ff) +
         ((ground >> 8 & 0xff00ff) * rest & 0xff00ff00);
}
