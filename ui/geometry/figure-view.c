#include "ui/geometry/figure-view.h"

#include "ui/common/controls.h"
#include "ui/common/key-meanings.h"
#include "ui/common/mode-bin.h"
#include "ui/print/figure-artwork.h"

#include <glib/gi18n-lib.h>

/* A press that moves less is a click, and changes nothing. */
#define MIN_DRAG 4

/* A finger covers more than the handle that it means. */
#define REACH 1.5

#define MAX_SPARE_ZOOM 4

struct _CaromFigureView
{
  AdwBin parent_instance;

  CaromCanvas *canvas;
  CaromFigureStore *figures;
  CaromFigurePicture picture;
  char *verdict;
  CaromShading *shading;
  gboolean is_shaded;

  gboolean is_gripped;
  gboolean has_dragged;
  gboolean was_selected;
  gboolean showed_all_handles;
  CaromPoint press;
  CaromPoint offset; /* From the pointer to the handle, so that it does not jump. */
  gboolean is_editing;
};

G_DEFINE_FINAL_TYPE (CaromFigureView, carom_figure_view, ADW_TYPE_BIN)

static const CaromViewport *
get_viewport (const CaromFigureView *self)
{
  return carom_canvas_get_viewport (self->canvas);
}

static GtkWidget *
get_drawing (const CaromFigureView *self)
{
  return GTK_WIDGET (carom_canvas_get_drawing (self->canvas));
}

static guint
get_n_handles (const CaromFigureView *self)
{
  return carom_figure_picture_get_n_handles (&self->picture);
}

CaromPoint
carom_figure_view_locate (CaromFigureView *self, CaromSpot spot)
{
  return carom_image_to_surface (&self->picture, get_viewport (self), spot);
}

static CaromPoint
locate_handle (CaromFigureView *self, guint handle)
{
  return carom_figure_view_locate (self, carom_handle_locate (self->picture.figure, handle));
}

/* For the numbers of the selected handle. */
static CaromViewport
get_handle_viewport (const CaromFigureView *self)
{
  return carom_figure_picture_get_viewport_at (
      &self->picture, get_viewport (self),
      carom_handle_locate (self->picture.figure, self->picture.selected));
}

static gboolean
shows_all_handles (CaromFigureView *self)
{
  for (guint handle = 0; handle < get_n_handles (self); handle++)
    if (!carom_rect_overlaps (carom_viewport_get_bounds (get_viewport (self)),
                              carom_rect_around (locate_handle (self, handle), 0, 0)))
      return FALSE;
  return TRUE;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromFigureView *self = data;
  CaromFigurePicture picture = self->picture;

  picture.style.shows_differing_signs &= !self->is_shaded;
  /* A lesson leaves the other regions for the pupil to explore. */
  picture.labels_one_region =
      carom_mode_is_guided (carom_widget_get_mode (data)) && !picture.style.shows_differing_signs;
  picture.wrong_places =
      carom_shading_ask (self->shading, picture.figure,
                         carom_figure_picture_get_sight (&picture, get_viewport (self)));
  carom_paint_figure (pen, get_viewport (self), &picture);
}

void
carom_figure_view_shade (CaromFigureView *self, CaromProgram *program)
{
  self->is_shaded = program != NULL;
  carom_shading_set_program (self->shading, program);
  gtk_widget_queue_draw (get_drawing (self));
}

CaromShading *
carom_figure_view_get_shading (CaromFigureView *self)
{
  return self->shading;
}

CaromArtwork *
carom_figure_view_export (CaromFigureView *self)
{
  return carom_figure_artwork_new (get_viewport (self), &self->picture);
}

CaromArtwork *
carom_figure_view_export_alone (CaromFigureView *self)
{
  return carom_figure_artwork_new_alone (&self->picture);
}

/* The selected handle comes first, as it is what the arrows will move. */
static void
describe (CaromFigureView *self)
{
  const guint n_handles = get_n_handles (self);
  const guint first = self->picture.selected < n_handles ? self->picture.selected : 0;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_handles; i++)
    {
      g_autofree char *handle = carom_handle_describe_in (
          self->picture.figure, (first + i) % n_handles, self->picture.style.angle_unit);

      g_string_append_printf (text, "%s. %s%s", handle, i == 0 ? self->verdict : "",
                              i == 0 ? " " : "");
    }
  carom_set_accessible_description (get_drawing (self), g_strchomp (text->str));
}

static void
select_handle (CaromFigureView *self, guint handle)
{
  self->picture.selected = handle;
  describe (self);
  gtk_widget_queue_draw (get_drawing (self));
}

static void
edit (CaromFigureView *self, CaromFigure *figure)
{
  self->is_editing = TRUE;
  carom_figure_store_edit (self->figures, figure);
  self->is_editing = FALSE;
}

/* --- Pointer --- */

/* Of handles that are about as near, the first counting on from @first. */
static guint
pick (CaromFigureView *self, CaromPoint point, guint first)
{
  double best_distance = REACH * carom_handle_get_radius (get_viewport (self)) + 1;
  guint best = CAROM_NO_HANDLE;

  for (guint i = 0; i < get_n_handles (self); i++)
    {
      const guint handle = (first + i) % get_n_handles (self);
      const double distance = carom_point_get_distance (locate_handle (self, handle), point);

      if (distance < best_distance - 1)
        {
          best = handle;
          best_distance = distance;
        }
    }
  return best;
}

static gboolean
on_press (gpointer data, CaromPoint world)
{
  CaromFigureView *self = data;
  const CaromPoint point = carom_viewport_to_surface (get_viewport (self), world);
  const guint handle = pick (self, point, MIN (self->picture.selected, get_n_handles (self) - 1));

  self->was_selected = handle == self->picture.selected;
  self->is_gripped = handle != CAROM_NO_HANDLE;
  self->has_dragged = FALSE;
  self->showed_all_handles = shows_all_handles (self);
  self->press = point;
  select_handle (self, handle);
  if (self->is_gripped)
    self->offset = (CaromPoint){ locate_handle (self, handle).x - point.x,
                                 locate_handle (self, handle).y - point.y };
  return self->is_gripped;
}

static void
on_move (gpointer data, CaromPoint world)
{
  CaromFigureView *self = data;
  const CaromPoint point = carom_viewport_to_surface (get_viewport (self), world);

  if (!self->is_gripped)
    {
      gtk_widget_set_cursor_from_name (get_drawing (self),
                                       pick (self, point, 0) != CAROM_NO_HANDLE ? "grab" : NULL);
      return;
    }

  self->has_dragged |= carom_point_get_distance (point, self->press) >= MIN_DRAG;
  if (!self->has_dragged)
    return;

  const CaromViewport own = get_handle_viewport (self);
  const CaromSnap snap = carom_figure_picture_get_snap (&self->picture, &own);
  const CaromSpot target = carom_figure_picture_to_spot (
      &self->picture, &own, carom_point_along (point, self->offset, 1));
  g_autoptr (CaromFigure) moved =
      carom_handle_drag (carom_figure_store_get (self->figures, self->picture.figure->kind),
                         self->picture.selected, target, &snap);

  if (!carom_figure_equal (moved, self->picture.figure))
    carom_figure_store_draft (self->figures, moved);
}

static void
on_release (gpointer data, CaromPoint world)
{
  CaromFigureView *self = data;

  if (!self->is_gripped)
    return;

  on_move (self, world);
  self->is_gripped = FALSE;
  if (self->has_dragged)
    edit (self, carom_figure_store_get_open (self->figures));
  else if (self->was_selected)
    /* Clicks go round the handles that coincide. */
    select_handle (self, pick (self, self->press, self->picture.selected + 1));

  /* A point that was dragged over the edge must not be lost. */
  if (self->showed_all_handles && !shows_all_handles (self))
    carom_figure_view_fit (self);
}

static gboolean
on_cancel (gpointer data)
{
  CaromFigureView *self = data;
  const gboolean was_gripped = self->is_gripped;

  self->is_gripped = FALSE;
  carom_figure_store_draft (self->figures, NULL);
  return was_gripped;
}

/* --- Keyboard --- */

static void
reveal_selected (CaromFigureView *self)
{
  if (self->picture.selected < get_n_handles (self))
    carom_canvas_reveal (self->canvas,
                         carom_viewport_to_world (get_viewport (self),
                                                  locate_handle (self, self->picture.selected)));
}

static gboolean
on_key (gpointer data, guint keyval, GdkModifierType modifiers)
{
  CaromFigureView *self = data;
  const CaromKeyStep step = carom_key_get_step (keyval);

  if (keyval == GDK_KEY_Escape)
    {
      on_cancel (self);
      select_handle (self, CAROM_NO_HANDLE);
    }
  if ((step.x == 0 && step.y == 0) || self->picture.selected >= get_n_handles (self) ||
      modifiers & GDK_CONTROL_MASK)
    return FALSE;

  const CaromViewport own = get_handle_viewport (self);
  const CaromSnap snap = carom_figure_picture_get_snap (&self->picture, &own);
  g_autoptr (CaromFigure) moved =
      carom_handle_nudge (self->picture.figure, self->picture.selected, step.x, step.y,
                          (modifiers & GDK_SHIFT_MASK) != 0, &snap);

  edit (self, moved);
  reveal_selected (self);
  return TRUE;
}

/* Tab stops at each handle. */
static gboolean
carom_figure_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  CaromFigureView *self = CAROM_FIGURE_VIEW (widget);
  const gboolean is_forward = direction != GTK_DIR_TAB_BACKWARD;
  const guint n_handles = get_n_handles (self);
  guint next = is_forward ? 0 : n_handles - 1;

  if (gtk_widget_is_focus (get_drawing (self)) && self->picture.selected < n_handles)
    next = is_forward ? self->picture.selected + 1 : self->picture.selected - 1;

  select_handle (self, next < n_handles ? next : CAROM_NO_HANDLE);
  reveal_selected (self);
  return next < n_handles && gtk_widget_grab_focus (get_drawing (self));
}

/* --- The widget --- */

/* Whether the figure is all in sight, and not lost in it. */
static gboolean
is_well_framed (CaromFigureView *self)
{
  const CaromAlignment best = carom_figure_find_alignment (self->picture.figure);
  CaromViewport fitted = *get_viewport (self);

  carom_viewport_fit (&fitted, carom_figure_picture_get_world (&self->picture));
  return fitted.scale <= MAX_SPARE_ZOOM * get_viewport (self)->scale &&
         fitted.scale * best.stretch <=
             MAX_SPARE_ZOOM * get_viewport (self)->scale * self->picture.alignment.stretch &&
         shows_all_handles (self);
}

void
carom_figure_view_fit (CaromFigureView *self)
{
  self->picture.alignment = carom_figure_find_alignment (self->picture.figure);

  const CaromRect world = carom_figure_picture_get_world (&self->picture);

  carom_canvas_set_world (self->canvas, world);
  carom_canvas_set_subject (self->canvas, carom_rect_get_centre (world));
}

void
carom_figure_view_show (CaromFigureView *self, CaromFigureStore *figures,
                        CaromFigureStoreChange change, const CaromReason *reason, guint stage,
                        const char *verdict)
{
  const CaromFigureStyle style = carom_figure_store_get_style (figures);
  const gboolean is_another_picture =
      style.has_y_up != self->picture.style.has_y_up || reason != self->picture.reason;

  self->figures = figures;
  self->picture =
      (CaromFigurePicture){ carom_figure_store_get_open (figures),
                            style,
                            stage,
                            change == CAROM_FIGURE_STORE_TURNED ? CAROM_NO_HANDLE
                                                                : self->picture.selected,
                            self->picture.alignment,
                            .reason = reason };
  self->is_gripped &=
      change == CAROM_FIGURE_STORE_DRAFTED || change == CAROM_FIGURE_STORE_PROGRAMMED;
  g_free (self->verdict);
  self->verdict = g_strdup (verdict);
  select_handle (self, self->picture.selected);

  /* The picture must hold still under the user's hand, but follow numbers that are typed. */
  if (change == CAROM_FIGURE_STORE_TURNED || is_another_picture ||
      (change == CAROM_FIGURE_STORE_EDITED && !self->is_editing && !is_well_framed (self)))
    carom_figure_view_fit (self);
  else if (change == CAROM_FIGURE_STORE_EDITED)
    carom_canvas_change_world (self->canvas, carom_figure_picture_get_world (&self->picture));
}

CaromCanvas *
carom_figure_view_get_canvas (CaromFigureView *self)
{
  return self->canvas;
}

static void
carom_figure_view_finalize (GObject *object)
{
  g_free (CAROM_FIGURE_VIEW (object)->verdict);
  g_object_unref (CAROM_FIGURE_VIEW (object)->shading);

  G_OBJECT_CLASS (carom_figure_view_parent_class)->finalize (object);
}

static void
carom_figure_view_class_init (CaromFigureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_figure_view_finalize;
  GTK_WIDGET_CLASS (klass)->focus = carom_figure_view_focus;
}

static void
carom_figure_view_init (CaromFigureView *self)
{
  static const CaromCanvasTool tool = { on_press, on_move, on_release, on_cancel, NULL, on_key };

  self->canvas = g_object_new (CAROM_TYPE_CANVAS, NULL);
  carom_canvas_make_endless (self->canvas);
  carom_canvas_set_tool (self->canvas, &tool, self);
  carom_drawing_set_paint_func (carom_canvas_get_drawing (self->canvas), paint, self);
  carom_set_accessible_name (get_drawing (self), _ ("Figure"));
  g_signal_connect_object (
      g_action_map_lookup_action (G_ACTION_MAP (carom_canvas_get_actions (self->canvas)), "fit"),
      "activate", G_CALLBACK (carom_figure_view_fit), self, G_CONNECT_SWAPPED);
  self->shading = g_object_new (CAROM_TYPE_SHADING, NULL);
  g_signal_connect_object (self->shading, "found", G_CALLBACK (gtk_widget_queue_draw),
                           get_drawing (self), G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}
