/* Where a figure's last point would make a program differ from the exact result, or fail.
 *
 * It is found by trying places. Many mistakes show only on a line or at one point, where evenly
 * spread places would never fall, so those are tried too. */

#pragma once

#include "core/figures/figure-test.h"
#include "core/figures/handles.h"

/* The part of a figure that is in sight. */
typedef struct
{
  CaromSpot min, max;
  double pixel;      /* The size of one of the screen's. */
  CaromSpacing grid; /* The one that points snap to. */
} CaromSight;

/* Opposite corners, or the two ends. */
typedef struct
{
  CaromSpot from, to;
} CaromSpotPair;

/* In a figure without points they are all on the line y = 0. Read the members freely. */
typedef struct
{
  GArray *boxes; /* Of CaromSpotPair. They do not overlap. */
  GArray
      *stretches; /* Of CaromSpotPair: on the lines through other points, and outside the boxes. */
  GArray *dots;   /* Of CaromSpot: the grid's points and the figure's, outside the boxes. */
} CaromWrongPlaces;

/* Once it is cancelled, the result means nothing. */
CaromWrongPlaces *carom_wrong_places_find (const CaromFigure *figure, CaromProgram *program,
                                           CaromSight sight, GCancellable *cancellable);
void carom_wrong_places_free (CaromWrongPlaces *places);

gboolean carom_wrong_places_are_none (const CaromWrongPlaces *places);

/* Whether only the last point differs, so that the two have the same wrong places. */
gboolean carom_figures_share_wrong_places (const CaromFigure *a, const CaromFigure *b);

/* Of the point that is moved, such as "P" or "x₂". */
char *carom_figure_name_last_point (const CaromFigure *figure);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromWrongPlaces, carom_wrong_places_free)
