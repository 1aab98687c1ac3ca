#include "ui/common/canvas.h"

#include "ui/common/key-meanings.h"
#include "ui/common/mode-bin.h"
#include "ui/common/text-scale.h"

#include <math.h>

#define BUTTON_ZOOM 1.5
#define WHEEL_ZOOM 1.25
#define KEY_PAN 48
#define CLICK_SLACK 6
/* Following a whole world would show nothing new, so it starts at least this close. */
#define FOLLOW_SCALE 12

struct _CaromCanvas
{
  AdwBin parent_instance;

  CaromDrawing *drawing;
  GSimpleActionGroup *actions;

  CaromViewport viewport;
  gboolean is_exporting;
  CaromRect world;
  CaromPoint subject;
  gboolean fits;
  gboolean follows;

  CaromPoint pointer;
  CaromViewport gesture_start;
  CaromPoint drag_start;
  gboolean is_panning;

  const CaromCanvasTool *tool;
  gpointer tool_data;
  gboolean tool_has_drag;
};

G_DEFINE_FINAL_TYPE (CaromCanvas, carom_canvas, ADW_TYPE_BIN)

static guint clicked_signal;

static void
refresh (CaromCanvas *self)
{
  /* The picture holds still under a tool. */
  if (self->fits && !self->tool_has_drag)
    carom_viewport_fit (&self->viewport, self->world);
  else if (self->follows && !self->tool_has_drag)
    carom_viewport_look_at (&self->viewport, self->subject, self->world);
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static void
set_mode (CaromCanvas *self, gboolean fits, gboolean follows)
{
  GAction *follow = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "follow");

  self->fits = fits;
  self->follows = follows;
  g_simple_action_set_state (G_SIMPLE_ACTION (follow), g_variant_new_boolean (follows));
  refresh (self);
}

static void
zoom (CaromCanvas *self, double factor, CaromPoint pivot)
{
  carom_viewport_zoom (&self->viewport, factor, pivot, self->world);
  set_mode (self, FALSE, self->follows);
}

static void
zoom_on_subject (CaromCanvas *self, double factor)
{
  const CaromRect bounds = carom_viewport_get_bounds (&self->viewport);
  const CaromPoint subject = carom_viewport_to_surface (&self->viewport, self->subject);
  const gboolean is_in_sight = carom_rect_overlaps (bounds, carom_rect_around (subject, 1, 1));

  zoom (self, factor, is_in_sight ? subject : carom_rect_get_centre (bounds));
}

static void
pan (CaromCanvas *self, CaromPoint from, CaromPoint surface_offset)
{
  carom_viewport_look_at (&self->viewport,
                          carom_point_along (from, surface_offset, -1 / self->viewport.scale),
                          self->world);
  set_mode (self, FALSE, FALSE);
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  zoom_on_subject (data, BUTTON_ZOOM);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  zoom_on_subject (data, 1 / BUTTON_ZOOM);
}

static void
on_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  set_mode (data, TRUE, FALSE);
}

static void
on_follow (GSimpleAction *action, GVariant *state, gpointer data)
{
  CaromCanvas *self = data;
  const gboolean follows = g_variant_get_boolean (state);

  if (follows && self->fits)
    zoom_on_subject (self, fmax (FOLLOW_SCALE / self->viewport.scale, 1));
  set_mode (self, self->fits, follows);
}

static void
on_resize (CaromCanvas *self, int width, int height)
{
  const CaromPoint growth = { width - self->viewport.width, height - self->viewport.height };

  if (self->tool_has_drag)
    self->viewport.centre =
        carom_point_along (self->viewport.centre, growth, 0.5 / self->viewport.scale);
  self->viewport.width = width;
  self->viewport.height = height;
  refresh (self);
}

static void
on_motion (CaromCanvas *self, double x, double y)
{
  /* GTK repeats the last motion after a layout, which must not undo what the keyboard did. */
  if (self->pointer.x == x && self->pointer.y == y)
    return;

  self->pointer = (CaromPoint){ x, y };
  if (self->tool != NULL)
    self->tool->move (self->tool_data, carom_viewport_to_world (&self->viewport, self->pointer));
}

static void
on_leave (CaromCanvas *self)
{
  if (self->tool != NULL && self->tool->leave != NULL)
    self->tool->leave (self->tool_data);
}

static gboolean
on_scroll (CaromCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  zoom (self, pow (WHEEL_ZOOM, is_wheel ? -dy : -dy / KEY_PAN), self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_cancel (CaromCanvas *self)
{
  if (self->tool_has_drag)
    self->tool->cancel (self->tool_data);
  self->tool_has_drag = FALSE;
  self->is_panning = TRUE;
}

static void
on_gesture_begin (CaromCanvas *self)
{
  on_cancel (self);
  self->gesture_start = self->viewport;
  gtk_widget_grab_focus (GTK_WIDGET (self->drawing));
}

static void
on_drag_begin (CaromCanvas *self, double x, double y, GtkGestureSingle *drag)
{
  on_gesture_begin (self);
  self->drag_start = (CaromPoint){ x, y };
  self->is_panning = gtk_gesture_single_get_current_button (drag) > GDK_BUTTON_PRIMARY;
  self->tool_has_drag =
      !self->is_panning && self->tool != NULL &&
      self->tool->press (self->tool_data,
                         carom_viewport_to_world (&self->viewport, self->drag_start));
}

static void
on_drag_update (CaromCanvas *self, double dx, double dy)
{
  self->is_panning |= hypot (dx, dy) > CLICK_SLACK;
  if (self->tool_has_drag)
    on_motion (self, self->drag_start.x + dx, self->drag_start.y + dy);
  else if (self->is_panning)
    pan (self, self->gesture_start.centre, (CaromPoint){ dx, dy });
}

static void
on_drag_end (CaromCanvas *self, double dx, double dy)
{
  const CaromPoint end = { self->drag_start.x + dx, self->drag_start.y + dy };
  const CaromPoint point = carom_viewport_to_world (&self->viewport, end);
  const gboolean was_tool = self->tool_has_drag;

  self->tool_has_drag = FALSE;
  if (was_tool)
    self->tool->release (self->tool_data, point);
  else if (!self->is_panning)
    g_signal_emit (self, clicked_signal, 0, self->drag_start.x, self->drag_start.y);
  refresh (self);
}

static void
on_pinch (CaromCanvas *self, double factor, GtkGesture *pinch)
{
  CaromPoint pivot = self->pointer;

  gtk_gesture_get_bounding_box_center (pinch, &pivot.x, &pivot.y);
  zoom (self, factor * self->gesture_start.scale / self->viewport.scale, pivot);
}

static gboolean
on_key (CaromCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const CaromKeyStep step = carom_key_get_step (keyval);

  if (self->tool != NULL && self->tool->key (self->tool_data, keyval, modifiers))
    return GDK_EVENT_STOP;
  if (step.x == 0 && step.y == 0)
    return GDK_EVENT_PROPAGATE;
  pan (self, self->viewport.centre, (CaromPoint){ -step.x * KEY_PAN, -step.y * KEY_PAN });
  return GDK_EVENT_STOP;
}

static void
carom_canvas_finalize (GObject *object)
{
  g_object_unref (CAROM_CANVAS (object)->actions);

  G_OBJECT_CLASS (carom_canvas_parent_class)->finalize (object);
}

static void
carom_canvas_class_init (CaromCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_canvas_finalize;

  clicked_signal = g_signal_new ("clicked", CAROM_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);

  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/carom/Carom/common/canvas.ui");
  gtk_widget_class_bind_template_child (widget_class, CaromCanvas, drawing);
  gtk_widget_class_bind_template_callback (widget_class, on_resize);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_gesture_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
carom_canvas_init (CaromCanvas *self)
{
  static const GActionEntry entries[] = {
    { "zoom-in", on_zoom_in },
    { "zoom-out", on_zoom_out },
    { "fit", on_fit },
    { "follow", .state = "false", .change_state = on_follow },
  };

  self->world = (CaromRect){ 0, 0, 1, 1 };
  self->viewport.scale = 1;
  self->fits = TRUE;
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_let_painter_scale_text (self->drawing);
}

CaromDrawing *
carom_canvas_get_drawing (CaromCanvas *self)
{
  return self->drawing;
}

const CaromViewport *
carom_canvas_get_viewport (CaromCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->viewport.least_text = self->is_exporting ? 0 : carom_widget_get_least_text (widget);
  self->viewport.text_scale = self->is_exporting ? 1 : carom_widget_get_text_scale (widget);
  return &self->viewport;
}

GActionGroup *
carom_canvas_get_actions (CaromCanvas *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
carom_canvas_set_world (CaromCanvas *self, CaromRect world)
{
  self->world = world;
  set_mode (self, TRUE, FALSE);
}

void
carom_canvas_change_world (CaromCanvas *self, CaromRect world)
{
  self->world = world;
  set_mode (self, FALSE, self->follows);
}

void
carom_canvas_make_endless (CaromCanvas *self)
{
  self->viewport.is_endless = TRUE;
}

void
carom_canvas_set_subject (CaromCanvas *self, CaromPoint subject)
{
  self->subject = subject;
  refresh (self);
}

void
carom_canvas_set_tool (CaromCanvas *self, const CaromCanvasTool *tool, gpointer data)
{
  self->tool = tool;
  self->tool_data = data;
}

void
carom_canvas_reveal (CaromCanvas *self, CaromPoint point)
{
  const CaromPoint surface = carom_viewport_to_surface (&self->viewport, point);

  if (!carom_rect_overlaps (carom_viewport_get_bounds (&self->viewport),
                            carom_rect_around (surface, 1, 1)))
    pan (self, point, (CaromPoint){ 0, 0 });
}

gboolean
carom_canvas_call_off (CaromCanvas *self)
{
  return self->tool != NULL && self->tool->cancel (self->tool_data);
}

typedef struct
{
  CaromCanvas *canvas;
  CaromPaintFunc paint;
  gpointer data;
} Export;

/* A file looks the same whatever the size of the text on the screen. */
static void
paint_export (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Export *export = artwork->data;

  export->canvas->is_exporting = TRUE;
  export->paint (export->data, pen, artwork->width, artwork->height);
  export->canvas->is_exporting = FALSE;
}

CaromArtwork *
carom_canvas_export (CaromCanvas *self, CaromPaintFunc paint, gpointer data)
{
  const Export export = { self, paint, data };

  return carom_artwork_new (self->viewport.width, self->viewport.height, paint_export,
                            g_memdup2 (&export, sizeof export), g_free);
}

CaromCamera
carom_canvas_get_camera (CaromCanvas *self)
{
  return (CaromCamera){ self->viewport.centre, self->viewport.scale, self->fits, self->follows };
}

void
carom_canvas_set_camera (CaromCanvas *self, CaromCamera camera)
{
  self->viewport.scale = camera.scale;
  carom_viewport_look_at (&self->viewport, camera.centre, self->world);
  set_mode (self, camera.fits, camera.follows);
}
