#include "ui/common/listing.h"

#include "core/sim/pattern.h"
#include "ui/common/controls.h"
#include "ui/common/squeeze-bin.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkWidget *row;
  GtkWidget *breakpoint;
  GtkWidget *pointer;
  int line;
} Row;

struct _CaromListing
{
  CaromPanel parent_instance;

  GtkListBox *list;
  GArray *rows;
  int lit_line;
  guint scroll_callback;
};

G_DEFINE_FINAL_TYPE (CaromListing, carom_listing, CAROM_TYPE_PANEL)

static char *
get_condition (CaromListing *self, int line)
{
  static const CaromPattern on_line = { .fields = { "line" } };

  return carom_pattern_to_condition (
      &on_line, carom_debugger_get_vocabulary (carom_panel_get_debugger (self)), &line);
}

static void
on_row_activated (CaromListing *self, GtkListBoxRow *row)
{
  CaromScene *scene = carom_panel_get_scene (self);
  g_autofree char *condition =
      get_condition (self, g_array_index (self->rows, Row, gtk_list_box_row_get_index (row)).line);
  guint index = 0;

  if (carom_scene_find_breakpoint (scene, condition, &index) &&
      carom_scene_get_breakpoint (scene, index)->enabled)
    carom_scene_remove_breakpoint (scene, index);
  else
    carom_scene_add_breakpoint (scene, condition, TRUE, NULL);
}

static GtkWidget *
create_margin (const Row *row)
{
  GtkOverlay *margin = g_object_new (GTK_TYPE_OVERLAY, "child", row->breakpoint, NULL);

  gtk_widget_add_css_class (row->breakpoint, "breakpoint");
  gtk_widget_set_opacity (row->breakpoint, row->line != CAROM_NO_LINE);
  gtk_overlay_add_overlay (margin, row->pointer);
  return GTK_WIDGET (margin);
}

static void
add_row (CaromListing *self, const CaromListingRow *source)
{
  g_autofree char *number = g_strdup_printf ("%u", self->rows->len + 1);
  g_autofree char *name =
      g_strdup_printf ("%2s %*s%s", number, (int) source->indent * 2, "", _ (source->text));
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  const Row row = {
    .row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                         source->line != CAROM_NO_LINE, NULL),
    .breakpoint = gtk_image_new_from_icon_name ("media-record-symbolic"),
    .pointer = gtk_image_new_from_icon_name ("pan-end-symbolic"),
    .line = source->line,
  };

  gtk_box_append (box, create_margin (&row));
  gtk_box_append (
      box, g_object_new (GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign", 1.0F,
                         "css-classes",
                         (const char *[]){ "line-number", "numeric", "dim-label", NULL }, NULL));
  for (guint i = 0; i < source->indent; i++)
    gtk_box_append (
        box, g_object_new (ADW_TYPE_BIN, "css-classes", (const char *[]){ "indent", NULL }, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (source->text), "css-classes",
                                     (const char *[]){ "monospace", NULL }, NULL));
  carom_set_accessible_name (row.row, name);
  gtk_list_box_append (self->list, row.row);
  g_array_append_val (self->rows, row);
}

/* With the lines on either side, where there is room. */
static gboolean
scroll_to_lit_line (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CaromListing *self = CAROM_LISTING (widget);
  GtkAdjustment *adjustment = gtk_list_box_get_adjustment (self->list);

  self->scroll_callback = 0;
  for (guint i = 0; i < self->rows->len && self->lit_line != CAROM_NO_LINE; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);
      graphene_rect_t bounds;

      if (row->line != self->lit_line ||
          !gtk_widget_compute_bounds (row->row, GTK_WIDGET (self->list), &bounds))
        continue;

      const double top = bounds.origin.y;
      const double height = bounds.size.height;

      gtk_adjustment_clamp_page (adjustment, top - height, top + 2 * height);
      gtk_adjustment_clamp_page (adjustment, top, top + height);
    }
  return G_SOURCE_REMOVE;
}

/* In the next frame, since rows that are being laid out have no place yet. */
static void
queue_scroll (CaromListing *self)
{
  if (self->scroll_callback == 0)
    self->scroll_callback =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_lit_line, NULL, NULL);
}

static void
show_breakpoint (CaromListing *self, const Row *row)
{
  CaromScene *scene = carom_panel_get_scene (self);
  g_autofree char *condition = get_condition (self, row->line);
  guint index = 0;
  const gboolean is_set = carom_scene_find_breakpoint (scene, condition, &index) &&
                          carom_scene_get_breakpoint (scene, index)->enabled;

  carom_widget_set_css_class (row->breakpoint, "set", is_set);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      is_set ? _ ("Has a breakpoint") : _ ("Activate to set a breakpoint"), -1);
}

static void
carom_listing_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromListing *self = CAROM_LISTING (panel);
  const CaromVocabulary *vocabulary = carom_debugger_get_vocabulary (debugger);
  const CaromCursor *cursor = carom_debugger_get_cursor (debugger);
  const gboolean is_stopped_at_line =
      !carom_moment_is_whole (cursor->moment) || carom_debugger_get_hit (debugger) != NULL;

  if (change & CAROM_CHANGE_SIMULATION)
    {
      carom_list_box_clear (self->list);
      g_array_set_size (self->rows, 0);
      for (guint i = 0; i < vocabulary->n_listing_rows; i++)
        add_row (self, &vocabulary->listing[i]);
      carom_listing_light (self, self->lit_line);
    }

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      gtk_widget_set_opacity (row->pointer, is_stopped_at_line && row->line == cursor->step.line);
      if (change & (CAROM_CHANGE_SIMULATION | CAROM_CHANGE_BREAKPOINTS) &&
          row->line != CAROM_NO_LINE)
        show_breakpoint (self, row);
    }
}

void
carom_listing_light (CaromListing *self, int line)
{
  if (line != self->lit_line)
    queue_scroll (self);

  self->lit_line = line;
  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = &g_array_index (self->rows, Row, i);

      carom_widget_set_css_class (row->row, "current", line != CAROM_NO_LINE && row->line == line);
    }
}

static void
carom_listing_finalize (GObject *object)
{
  g_array_unref (CAROM_LISTING (object)->rows);

  G_OBJECT_CLASS (carom_listing_parent_class)->finalize (object);
}

static void
carom_listing_class_init (CaromListingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_listing_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_listing_update;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "listing");
}

static void
carom_listing_init (CaromListing *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  carom_set_accessible_name (self->list, _ ("Pseudo-code"));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);

  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "focusable", FALSE,
                    "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (CAROM_TYPE_SQUEEZE_BIN, "child", scroller, NULL));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (scroller), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (queue_scroll), NULL);
}
