#include "ui/bounce/table-view.h"

#include "core/bounce/edit/raster.h"
#include "ui/bounce/compass.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/key-meanings.h"
#include "ui/common/mode-bin.h"
#include "ui/common/panel.h"

#include <glib/gi18n-lib.h>

/* A shorter drag is a click. */
#define MIN_DRAG 12

#define EXPORT_WIDTH 540
#define EXPORT_STRETCH 1.6

struct _CaromTableView
{
  GtkWidget parent_instance;

  GtkWidget *scroller;
  CaromDrawing *drawing;
  GtkAdjustment *scroll;

  CaromCompass *compass;

  CaromTablePicture picture;
  CaromMaskSet rows;
  guint reveal_source;
  guint tick;
  gboolean must_offer_compass;

  gboolean is_pressed;
  gboolean has_dragged;
  CaromDirection aim; /* Where a drag points the focused cell's arrow. */
};

G_DEFINE_FINAL_TYPE (CaromTableView, carom_table_view, GTK_TYPE_WIDGET)

static guint focused_signal;
static guint set_signal;
static guint unfold_signal;

static CaromWays
get_ways (const CaromTableView *self)
{
  return self->picture.report.table.ways;
}

static CaromTableLayout
get_layout (const CaromTableView *self)
{
  GtkWidget *drawing = GTK_WIDGET (self->drawing);

  return carom_table_layout_new (get_ways (self), self->rows,
                                 (CaromRect){ 0, gtk_adjustment_get_value (self->scroll),
                                              gtk_widget_get_width (drawing),
                                              gtk_widget_get_height (drawing) });
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromTableView *self = data;
  const CaromTableLayout layout = get_layout (self);
  CaromTablePicture picture = self->picture;

  if (self->aim != CAROM_DIRECTION_NONE)
    carom_table_set (&picture.report.table, picture.focus.mask, picture.focus.from, self->aim);
  carom_paint_table (pen, &layout, &picture);
}

/* Unscrolled, and without the keyboard's focus. */
static void
paint_whole (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromTableView *self = data;
  const CaromTableLayout layout =
      carom_table_layout_new (get_ways (self), self->rows, (CaromRect){ 0, 0, width, height });
  CaromTablePicture picture = self->picture;

  picture.focus.from = CAROM_DIRECTION_NONE;
  carom_paint_table (pen, &layout, &picture);
}

CaromArtwork *
carom_table_view_export (CaromTableView *self)
{
  return carom_artwork_new_for_drawing (
      paint_whole, self, EXPORT_WIDTH, EXPORT_STRETCH * carom_table_get_min_height (self->rows, 0));
}

static void
redraw (CaromTableView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

CaromRect
carom_table_view_locate (CaromTableView *self, CaromCell cell)
{
  const CaromTableLayout layout = get_layout (self);
  CaromRect box = carom_table_layout_locate (&layout, cell);

  box.y -= gtk_adjustment_get_value (self->scroll);
  return box;
}

/* --- The focused cell --- */

static void
open_compass (CaromTableView *self)
{
  const CaromRect box = carom_table_view_locate (self, self->picture.focus);

  if (carom_table_picture_covers (&self->picture, self->picture.focus))
    return;

  carom_compass_point (self->compass, get_ways (self),
                       carom_report_get_entry (&self->picture.report, self->picture.focus));
  gtk_popover_set_pointing_to (
      GTK_POPOVER (self->compass),
      &(GdkRectangle){ (int) box.x, (int) box.y, (int) box.width, (int) box.height });
  gtk_popover_popup (GTK_POPOVER (self->compass));
}

static void
reveal_focus (gpointer data)
{
  CaromTableView *self = data;
  const CaromTableLayout layout = get_layout (self);
  const CaromRect box = carom_table_layout_locate (&layout, self->picture.focus);

  self->reveal_source = 0;
  /* With room above it for the column headers. */
  if (!self->picture.hides_focus)
    gtk_adjustment_clamp_page (self->scroll, box.y - box.height, box.y + box.height);
  if (self->must_offer_compass && gtk_widget_grab_focus (GTK_WIDGET (self->drawing)))
    open_compass (self);
  self->must_offer_compass = FALSE;
}

/* An idle call made in a frame comes after that frame's layout. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CaromTableView *self = CAROM_TABLE_VIEW (widget);

  self->tick = 0;
  if (self->reveal_source == 0)
    self->reveal_source = g_idle_add_once (reveal_focus, self);
  return G_SOURCE_REMOVE;
}

static void
reveal_focus_soon (CaromTableView *self)
{
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

const CaromTablePicture *
carom_table_view_get_picture (CaromTableView *self)
{
  return &self->picture;
}

void
carom_table_view_offer_compass (CaromTableView *self)
{
  self->must_offer_compass = TRUE;
  reveal_focus_soon (self);
}

void
carom_table_view_start_afresh (CaromTableView *self)
{
  self->must_offer_compass = FALSE;
  gtk_popover_popdown (GTK_POPOVER (self->compass));
  gtk_adjustment_set_value (self->scroll, 0);
  reveal_focus_soon (self);
}

/* The keyboard needs a ring to go by. */
static void
claim_focus (CaromTableView *self)
{
  if (self->picture.hides_focus)
    g_signal_emit (self, focused_signal, 0, self->picture.focus.mask, self->picture.focus.from);
}

static void
on_chosen (CaromTableView *self, CaromDirection to)
{
  g_signal_emit (self, set_signal, 0, to);
}

static void
on_compass_closed (CaromTableView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->drawing));
}

/* --- Pointer and keyboard --- */

static void
on_drag_begin (CaromTableView *self, double x, double y, GtkGesture *drag)
{
  const CaromTableLayout layout = get_layout (self);
  CaromCell cell;

  self->has_dragged = FALSE;
  if (!carom_table_layout_pick (&layout, (CaromPoint){ x, y }, &cell))
    return;

  if (cell.mask == CAROM_OTHER_MASKS)
    g_signal_emit (self, unfold_signal, 0);
  else if (cell.from != CAROM_DIRECTION_NONE)
    {
      /* Or a finger would scroll. It still can from a row's header. */
      gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
      g_signal_emit (self, focused_signal, 0, cell.mask, cell.from);
      gtk_widget_grab_focus (GTK_WIDGET (self->drawing));
      self->is_pressed = TRUE;
    }
}

static void
on_drag_update (CaromTableView *self, double dx, double dy)
{
  const gboolean aims = self->is_pressed && hypot (dx, dy) >= MIN_DRAG;

  self->has_dragged |= aims;
  self->aim = aims ? carom_direction_nearest (dx, dy, get_ways (self)) : CAROM_DIRECTION_NONE;
  redraw (self);
}

static void
cancel_drag (CaromTableView *self)
{
  self->is_pressed = FALSE;
  self->aim = CAROM_DIRECTION_NONE;
  redraw (self);
}

static void
on_drag_end (CaromTableView *self)
{
  if (self->aim != CAROM_DIRECTION_NONE)
    on_chosen (self, self->aim);
  else if (self->is_pressed && !self->has_dragged)
    carom_table_view_offer_compass (self);
  cancel_drag (self);
}

static void
move_focus (CaromTableView *self, CaromKeyStep step)
{
  const CaromTableLayout layout = get_layout (self);
  const CaromCell focus = self->picture.focus;
  const int row = CLAMP ((int) carom_table_layout_get_row (&layout, focus.mask) + step.y, 1,
                         (int) layout.n_rows);
  const int column =
      CLAMP (carom_direction_to_number (focus.from, layout.ways) + step.x, 1, (int) layout.ways);

  if (layout.masks[row - 1] == CAROM_OTHER_MASKS)
    g_signal_emit (self, unfold_signal, 0);
  else
    g_signal_emit (self, focused_signal, 0, layout.masks[row - 1],
                   carom_direction_from_number (column, layout.ways));
}

static gboolean
on_key (CaromTableView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const CaromKeyStep step = carom_key_get_step (keyval);
  const int digit = carom_key_get_digit (keyval);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape)
    cancel_drag (self);
  else if (step.x != 0 || step.y != 0)
    move_focus (self, step);
  else if (digit >= 0 && digit <= (int) get_ways (self))
    on_chosen (self, carom_direction_from_number (digit, get_ways (self)));
  else if (carom_key_is_enter (keyval))
    {
      claim_focus (self);
      carom_table_view_offer_compass (self);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_query_tooltip (CaromTableView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const CaromTableLayout layout = get_layout (self);
  CaromCell cell;

  if (by_keyboard || !carom_table_layout_pick (&layout, (CaromPoint){ x, y }, &cell) ||
      cell.from == CAROM_DIRECTION_NONE || cell.mask == CAROM_OTHER_MASKS)
    return FALSE;

  g_autofree char *description = carom_table_picture_describe (&self->picture, cell);

  gtk_tooltip_set_text (tooltip, description);
  return TRUE;
}

/* --- The widget --- */

/* In large print the table scrolls, where its text would have to shrink. */
static void
request_height (CaromTableView *self)
{
  gtk_drawing_area_set_content_height (
      GTK_DRAWING_AREA (self->drawing),
      carom_table_get_min_height (self->rows, carom_widget_get_least_text (GTK_WIDGET (self))));
}

static void
carom_table_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (carom_table_view_parent_class)->css_changed (widget, change);
  request_height (CAROM_TABLE_VIEW (widget));
}

void
carom_table_view_show (CaromTableView *self, const CaromTablePicture *picture, CaromMaskSet rows)
{
  g_autofree char *description = carom_table_picture_describe (picture, picture->focus);
  const gboolean has_moved =
      !carom_cell_equal (picture->focus, self->picture.focus) || rows != self->rows;

  if (has_moved || (self->picture.hides_focus && !picture->hides_focus))
    reveal_focus_soon (self);
  if (picture->report.table.ways != get_ways (self))
    cancel_drag (self);
  if (rows != self->rows || !carom_table_pictures_look_alike (picture, &self->picture))
    redraw (self);

  self->picture = *picture;
  self->rows = rows;
  request_height (self);
  carom_set_accessible_description (self->drawing, description);
  /* It would point at the wrong cell. */
  if (has_moved)
    gtk_popover_popdown (GTK_POPOVER (self->compass));
}

static void
carom_table_view_dispose (GObject *object)
{
  g_clear_handle_id (&CAROM_TABLE_VIEW (object)->reveal_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (object), CAROM_TYPE_TABLE_VIEW);

  G_OBJECT_CLASS (carom_table_view_parent_class)->dispose (object);
}

static void
carom_table_view_class_init (CaromTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = carom_table_view_dispose;
  widget_class->css_changed = carom_table_view_css_changed;
  focused_signal = g_signal_new ("focused", CAROM_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  set_signal = g_signal_new ("set", CAROM_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_UINT);
  unfold_signal = g_signal_new ("unfold", CAROM_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  g_type_ensure (CAROM_TYPE_COMPASS);
  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/table-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaromTableView, drawing);
  gtk_widget_class_bind_template_child (widget_class, CaromTableView, scroll);
  gtk_widget_class_bind_template_child (widget_class, CaromTableView, compass);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, cancel_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, claim_focus);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_compass_closed);
}

static void
carom_table_view_init (CaromTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  carom_drawing_set_paint_func (self->drawing, paint, self);
  carom_compass_set_middle (self->compass, _ ("No Rule"));
}
