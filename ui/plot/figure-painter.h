/* A geometry figure, and where its parts lie on the surface. */

#pragma once

#include "core/figures/dragging.h"
#include "core/figures/wrong-places.h"
#include "ui/paint/pen.h"
#include "ui/paint/viewport.h"

#define CAROM_ALL_STAGES G_MAXUINT
#define CAROM_NO_HANDLE G_MAXUINT

/* How the lower of two number lines lies under the upper, whose numbers are the world's x. */
typedef struct
{
  double upper, lower; /* Two numbers that are one above the other. */
  double stretch;      /* The length of the lower line's unit, in the upper's. */
} CaromAlignment;

typedef struct
{
  const CaromFigure *figure;
  CaromFigureStyle style;
  guint stage;    /* How many steps of the working are shown. One more shows the verdict. */
  guint selected; /* A handle. */

  /* If its stretch is 0, the two ranges line up. Set it to hold the lines still during edits. */
  CaromAlignment alignment;

  const CaromWrongPlaces *wrong_places; /* Of a program. May be NULL. */
  const CaromReason *reason; /* Drawn in place of the working, and staged like it. May be NULL. */
  gboolean hides_handles;    /* Their points stay, as dots. */

  /* Of the regions that several lines make, only the last point's is labelled with its signs. */
  gboolean labels_one_region;
} CaromFigurePicture;

void carom_paint_figure (const CaromPen *pen, const CaromViewport *viewport,
                         const CaromFigurePicture *picture);

/* The part of the viewport's world that shows the whole figure. */
CaromRect carom_figure_picture_get_world (const CaromFigurePicture *picture);

CaromPoint carom_image_to_surface (const CaromFigurePicture *picture, const CaromViewport *viewport,
                                   CaromSpot spot);
CaromSpot carom_figure_picture_to_spot (const CaromFigurePicture *picture,
                                        const CaromViewport *viewport, CaromPoint surface);

/* The one that lines up the two ranges. Its stretch is 0 for a figure in the plane. */
CaromAlignment carom_figure_find_alignment (const CaromFigure *figure);

/* The viewport for the numbers at @spot, to give to carom_figure_picture_to_spot() and
 * carom_figure_picture_get_snap(). It differs from @viewport on the lower of two number lines. */
CaromViewport carom_figure_picture_get_viewport_at (const CaromFigurePicture *picture,
                                                    const CaromViewport *viewport, CaromSpot spot);

/* The grid that is drawn at this scale, and snapping to it. */
CaromSnap carom_figure_picture_get_snap (const CaromFigurePicture *picture,
                                         const CaromViewport *viewport);

CaromSight carom_figure_picture_get_sight (const CaromFigurePicture *picture,
                                           const CaromViewport *viewport);

/* A result has no handle until the working has reached it. */
guint carom_figure_picture_get_n_handles (const CaromFigurePicture *picture);

/* The radius of a handle on the surface. */
double carom_handle_get_radius (const CaromViewport *viewport);
