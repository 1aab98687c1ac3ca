/* The parts of a figure that the user takes hold of: its points, and then any others. */

#pragma once

#include "core/figures/figure.h"
#include "core/figures/spacing.h"

#define CAROM_MAX_HANDLES 6

/* A place in a figure, near enough to draw. */
typedef struct
{
  double x, y;
} CaromSpot;

typedef struct
{
  CaromSpacing spacing; /* What lengths are rounded to. */
  gboolean is_fine;     /* It does not snap to the grid. */
} CaromDrag;

/* The arguments for carom_spacing_step(). */
typedef struct
{
  CaromSpacing spacing;
  int sign;
  gboolean aligns;
  gboolean is_fine;
} CaromNudge;

/* Small enough that drawing cannot overflow. */
double carom_number_to_place (mpq_srcptr value);
CaromSpot carom_vertex_to_spot (CaromVertex vertex);

/* The handles that follow a figure's points. Each stands for one number. */
struct _CaromOtherHandles
{
  guint (*count) (const CaromFigure *figure); /* With the points. */
  CaromSpot (*locate) (const CaromFigure *figure, guint handle);
  char *(*describe) (const CaromFigure *figure, guint handle, CaromAngleUnit unit);

  /* These change a new copy of the figure. */
  void (*drag) (CaromFigure *figure, guint handle, CaromSpot target, CaromDrag drag);
  void (*nudge) (CaromFigure *figure, guint handle, CaromNudge nudge);
};

/* A result that is undefined has no handle. */
guint carom_figure_get_n_handles (const CaromFigure *figure);
CaromSpot carom_handle_locate (const CaromFigure *figure, guint handle);

/* Such as "A (2, 6)" or "x₁ = 0". An angle is in degrees, or in @unit. */
char *carom_handle_describe (const CaromFigure *figure, guint handle);
char *carom_handle_describe_in (const CaromFigure *figure, guint handle, CaromAngleUnit unit);

/* Such as "(5, 4.5)" or "(14/3, 2) ≈ (4.67, 2)". */
char *carom_describe_place (CaromVertex place);
char *carom_describe_place_in_decimals (CaromVertex place);

/* Such as "r = 4", with @unit straight after the number. */
char *carom_describe_value (const char *name, mpq_srcptr value, const char *unit);
