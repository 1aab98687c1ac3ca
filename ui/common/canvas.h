/* A world that the user can zoom and pan, by mouse, touch and keyboard. Signal:
 *
 *   clicked (double x, double y)   at a surface point, without a drag */

#pragma once

#include "ui/common/drawing.h"
#include "ui/paint/viewport.h"

#include <adwaita.h>

#define CAROM_TYPE_CANVAS (carom_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CaromCanvas, carom_canvas, CAROM, CANVAS, AdwBin)

/* What the primary button, or a finger, does instead of panning. Points are in the world. */
typedef struct
{
  gboolean (*press) (gpointer data, CaromPoint point); /* FALSE leaves this drag to pan. */
  void (*move) (gpointer data, CaromPoint point);      /* Pressed or not. */
  void (*release) (gpointer data, CaromPoint point);
  gboolean (*cancel) (gpointer data); /* FALSE if nothing was under way. */
  void (*leave) (gpointer data);      /* May be NULL. */
  gboolean (*key) (gpointer data, guint keyval, GdkModifierType modifiers);
} CaromCanvasTool;

void carom_canvas_set_tool (CaromCanvas *self, const CaromCanvasTool *tool, gpointer data);

CaromDrawing *carom_canvas_get_drawing (CaromCanvas *self);
const CaromViewport *carom_canvas_get_viewport (CaromCanvas *self);

/* The actions zoom-in, zoom-out, fit and follow. */
GActionGroup *carom_canvas_get_actions (CaromCanvas *self);

/* Shows a new world whole. */
void carom_canvas_set_world (CaromCanvas *self, CaromRect world);

/* Changes what there is to fit, and holds the picture still. */
void carom_canvas_change_world (CaromCanvas *self, CaromRect world);

/* Lets the user zoom and pan without limit. */
void carom_canvas_make_endless (CaromCanvas *self);

/* The world point to follow, and to zoom in on when there is no pointer to go by. */
void carom_canvas_set_subject (CaromCanvas *self, CaromPoint subject);

/* Pans, if need be, to bring a world point into sight. */
void carom_canvas_reveal (CaromCanvas *self, CaromPoint point);

/* Calls off whatever the tool is in the middle of. FALSE if that is nothing. */
gboolean carom_canvas_call_off (CaromCanvas *self);

/* What @paint paints at the canvas's size, for export. */
CaromArtwork *carom_canvas_export (CaromCanvas *self, CaromPaintFunc paint, gpointer data);

/* Where the user has zoomed and panned to. */
typedef struct
{
  CaromPoint centre;
  double scale;
  gboolean fits, follows;
} CaromCamera;

CaromCamera carom_canvas_get_camera (CaromCanvas *self);
void carom_canvas_set_camera (CaromCanvas *self, CaromCamera camera);
