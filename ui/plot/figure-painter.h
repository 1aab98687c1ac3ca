/* A geometry figure, and where its parts lie on the surface. */

#pragma once

#include "core/figures/dragging.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

#define CAROM_ALL_STAGES G_MAXUINT
#define CAROM_NO_HANDLE G_MAXUINT

typedef struct
{
  const CaromFigure *figure;
  CaromFigureStyle style;
  guint stage;    /* How many steps of the working are shown. One more shows the verdict. */
  guint selected; /* A handle. */
} CaromFigurePicture;

void carom_paint_figure (const CaromPen *pen, const CaromViewport *viewport,
                         const CaromFigurePicture *picture);

/* The part of the viewport's world that shows the whole figure. */
CaromRect carom_figure_picture_get_world (const CaromFigurePicture *picture);

CaromPoint carom_image_to_surface (const CaromFigurePicture *picture, const CaromViewport *viewport,
                                   CaromSpot spot);
CaromSpot carom_figure_picture_to_spot (const CaromFigurePicture *picture,
                                        const CaromViewport *viewport, CaromPoint surface);

/* The grid that is drawn at this scale, and snapping to it. */
CaromSnap carom_figure_picture_get_snap (const CaromFigurePicture *picture,
                                         const CaromViewport *viewport);

/* A result has no handle until the working has reached it. */
guint carom_figure_picture_get_n_handles (const CaromFigurePicture *picture);

/* The radius of a handle on the surface. */
double carom_handle_get_radius (const CaromViewport *viewport);
