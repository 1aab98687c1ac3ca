/* The open figure on a canvas, where its handles are dragged and nudged. */

#pragma once

#include "ui/common/canvas.h"
#include "ui/geometry/shading.h"
#include "ui/plot/figure-painter.h"

#define CAROM_TYPE_FIGURE_VIEW (carom_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureView, carom_figure_view, CAROM, FIGURE_VIEW, AdwBin)

CaromCanvas *carom_figure_view_get_canvas (CaromFigureView *self);

/* Call it on each of the store's changes. @verdict is for a screen reader. */
void carom_figure_view_show (CaromFigureView *self, CaromFigureStore *figures,
                             CaromFigureStoreChange change, const CaromReason *reason, guint stage,
                             const char *verdict);
void carom_figure_view_fit (CaromFigureView *self);

/* Shades where @program is wrong, in place of the figure's own short cut. NULL ends that. */
void carom_figure_view_shade (CaromFigureView *self, CaromProgram *program);
CaromShading *carom_figure_view_get_shading (CaromFigureView *self);

/* Where a place in the figure is on the canvas. */
CaromPoint carom_figure_view_locate (CaromFigureView *self, CaromSpot spot);

CaromArtwork *carom_figure_view_export (CaromFigureView *self);
CaromArtwork *carom_figure_view_export_alone (CaromFigureView *self);
