/* Moving a handle to a place with exact, short coordinates. */

#pragma once

#include "core/figures/figure-store.h"
#include "core/figures/handles.h"

typedef struct
{
  CaromFigureStyle style;
  CaromSpacing grid; /* The one that is drawn. */
  double pixel;      /* The size of one of the screen's, in the figure. */
} CaromSnap;

/* A new figure with the handle at or near @target. A point that snaps to a line is exactly on it.
 */
CaromFigure *carom_handle_drag (const CaromFigure *figure, guint handle, CaromSpot target,
                                const CaromSnap *snap);

/* A new figure with the handle one step of the grid, or a tenth of one, to the right and down the
 * screen. A handle with one value takes right and up for more. */
CaromFigure *carom_handle_nudge (const CaromFigure *figure, guint handle, int right, int down,
                                 gboolean is_fine, const CaromSnap *snap);
