/* The parts of a figure that the user takes hold of: its points, and then any others. */

#pragma once

#include "core/geometry/figure.h"

#define CAROM_MAX_HANDLES 6

/* MAP's handles are its values, and then its result. */
enum
{
  CAROM_MAP_X1,
  CAROM_MAP_X2,
  CAROM_MAP_X3,
  CAROM_MAP_Y1,
  CAROM_MAP_Y3,
  CAROM_MAP_Y2,
};

/* After an offset's O and P come a handle for its radius, and Q for its angle. */
#define CAROM_OFFSET_RADIUS_HANDLE 2
#define CAROM_OFFSET_ANGLE_HANDLE 3
#define CAROM_OFFSET_RADIUS 4
#define CAROM_OFFSET_DEGREES 5

/* A place in a figure, near enough to draw. In MAP, y is 0 on the input line and 1 on the other. */
typedef struct
{
  double x, y;
} CaromSpot;

/* Small enough that drawing cannot overflow. */
double carom_number_to_place (mpq_srcptr value);
CaromSpot carom_vertex_to_spot (CaromVertex vertex);

/* A result that is undefined has no handle. */
guint carom_figure_get_n_handles (const CaromFigure *figure);
CaromSpot carom_handle_locate (const CaromFigure *figure, guint handle);

/* Such as "A (2, 6)" or "x₁ = 0". */
char *carom_handle_describe (const CaromFigure *figure, guint handle);

/* The name of a value that is not a point's, as the window shows it. */
const char *carom_figure_get_value_label (const CaromFigure *figure, guint value);
