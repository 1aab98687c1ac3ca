#include "ui/common/event-list.h"

#include "core/sim/pattern.h"
#include "ui/common/controls.h"
#include "ui/common/row-numbers.h"

#include <glib/gi18n-lib.h>

/* A list view counts its height in pixels in an int. */
#define MAX_ROWS 10000000
/* Rows that take longer than this to replay, as under a slow program, are filled in later. */
#define SLICE_TIME (30 * G_TIME_SPAN_MILLISECOND)

struct _CaromEventList
{
  CaromPanel parent_instance;

  GtkLabel *count;
  GtkListView *view;
  CaromRowNumbers *rows;
  GPtrArray *bound_items; /* Of GtkListItem. */
  GPtrArray *blank_items; /* Those of them that wait for their events, oldest first. */
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (CaromEventList, carom_event_list, CAROM_TYPE_PANEL)

static CaromEventLog *
get_log (CaromEventList *self)
{
  return carom_debugger_get_event_log (carom_panel_get_debugger (self));
}

static guint64
get_n_past_events (CaromEventList *self)
{
  return carom_debugger_get_cursor (carom_panel_get_debugger (self))->n_events;
}

static void
show_tense (CaromEventList *self, GtkListItem *item)
{
  const guint64 number = (guint64) gtk_list_item_get_position (item) + 1;

  carom_widget_set_css_class (gtk_list_item_get_child (item), "current",
                              number == get_n_past_events (self));
  carom_widget_set_css_class (gtk_list_item_get_child (item), "future",
                              number > get_n_past_events (self));
}

static GtkWidget *
create_line (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, NULL);
}

/* Two lines, since a pane has no room for when, who and what side by side. */
static void
on_setup (CaromEventList *self, GtkListItem *item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *title = create_line ();

  gtk_widget_add_css_class (title, "event-title");
  gtk_box_append (box, title);
  gtk_box_append (box, create_line ());
  gtk_list_item_set_child (item, GTK_WIDGET (box));
}

static void
write_row (GtkListItem *item, const char *title, const char *summary, CaromSeverity severity,
           const char *name)
{
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), summary);
  carom_widget_set_css_class (box, "warning", severity == CAROM_SEVERITY_WARNING);
  carom_widget_set_css_class (box, "error", severity == CAROM_SEVERITY_FAULT);
  carom_set_accessible_name (gtk_widget_get_parent (box), name);
}

static void
show_event (CaromEventList *self, GtkListItem *item, const CaromEvent *event)
{
  const CaromVocabulary *vocabulary =
      carom_debugger_get_vocabulary (carom_panel_get_debugger (self));
  g_autofree char *frame = g_strdup_printf ("%u", event->moment.frame);
  g_autofree char *actor = carom_simulation_name_actor (
      carom_scene_get_simulation (carom_panel_get_scene (self)), event->actor);
  g_autofree char *kind = carom_field_describe_value (
      carom_vocabulary_get_field (vocabulary, CAROM_FIELD_EVENT), (int) event->event);
  /* Translators: an event's heading, as in "Frame 4 · Ball 1 · Bounce". */
  g_autofree char *title = g_strdup_printf (_ ("Frame %s · %s · %s"), frame, actor, kind);
  /* Translators: what a screen reader says for a row: "Frame 4, Ball 1, Bounce: mask 9…". */
  g_autofree char *name =
      g_strdup_printf (_ ("Frame %s, %s, %s: %s"), frame, actor, kind, event->summary);

  write_row (item, title, event->summary, vocabulary->severities[event->event], name);
}

/* One page at a time, since a replay that turned to another would lose its place. */
static gboolean
fill_rows (gpointer data)
{
  CaromEventList *self = data;
  const gint64 deadline = g_get_monotonic_time () + SLICE_TIME;

  while (self->blank_items->len > 0)
    {
      GtkListItem *item = g_ptr_array_index (self->blank_items, 0);
      const guint position = gtk_list_item_get_position (item);

      if (!carom_event_log_load (get_log (self), position, deadline))
        return G_SOURCE_CONTINUE;

      const CaromEvent *event = carom_event_log_peek (get_log (self), position);

      if (event != NULL)
        show_event (self, item, event);
      g_ptr_array_remove_index (self->blank_items, 0);
    }
  self->fill_source = 0;
  return G_SOURCE_REMOVE;
}

static void
on_bind (CaromEventList *self, GtkListItem *item)
{
  const CaromEvent *event =
      carom_event_log_peek (get_log (self), gtk_list_item_get_position (item));

  if (event != NULL)
    show_event (self, item, event);
  else
    {
      write_row (item, "…", "", CAROM_SEVERITY_NORMAL, "…");
      g_ptr_array_add (self->blank_items, item);
      if (self->fill_source == 0 && fill_rows (self) == G_SOURCE_CONTINUE)
        self->fill_source = g_idle_add (fill_rows, self);
    }
  show_tense (self, item);
  g_ptr_array_add (self->bound_items, item);
}

static void
on_unbind (CaromEventList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
  g_ptr_array_remove (self->blank_items, item);
}

static void
on_activate (CaromEventList *self, guint position)
{
  const CaromEvent *event = carom_event_log_peek (get_log (self), position);

  if (event != NULL)
    carom_debugger_go_to (carom_panel_get_debugger (self), event->moment);
}

static void
show_count (CaromEventList *self, const CaromChart *chart)
{
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  const guint frame = carom_chart_get_explored_length (chart);
  g_autofree char *text =
      n_rows < carom_chart_get_n_events (chart)
          ? g_strdup_printf (_ ("The first %u events"), n_rows)
          : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u event up to frame %u",
                                          "%u events up to frame %u", n_rows),
                             n_rows, frame);

  gtk_label_set_label (self->count, text);
}

static void
on_painted (CaromEventList *self, GdkFrameClock *clock)
{
  const guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  const guint64 n_past = get_n_past_events (self);

  g_signal_handlers_disconnect_by_func (clock, on_painted, self);
  if (n_rows > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u",
                                (guint) CLAMP (n_past, 1, n_rows) - 1);
}

/* Waits for the layout, as a list view loses its place if it scrolls to rows not yet measured. */
static void
scroll_to_present (CaromEventList *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  g_signal_handlers_disconnect_by_func (clock, on_painted, self);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_painted), self, G_CONNECT_SWAPPED);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

/* The present may be ahead of the chart, in a frame whose events cannot be read yet. */
static guint
count_rows (CaromEventList *self, CaromDebugger *debugger)
{
  const guint64 n_charted = carom_chart_get_n_events (carom_debugger_get_chart (debugger));
  const guint64 n_rows = MIN (n_charted, MAX_ROWS);

  return carom_debugger_is_predicting (debugger) ? MIN (n_rows, get_n_past_events (self)) : n_rows;
}

/* Rows cost a replay, so a hidden list has none. */
static void
carom_event_list_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromEventList *self = CAROM_EVENT_LIST (panel);
  const CaromChart *chart = carom_debugger_get_chart (debugger);
  const gboolean is_shown = gtk_widget_get_mapped (GTK_WIDGET (self));
  const gboolean lacked_present =
      get_n_past_events (self) > g_list_model_get_n_items (G_LIST_MODEL (self->rows));

  if (change & CAROM_CHANGE_SIMULATION || !is_shown)
    carom_row_numbers_set_length (self->rows, 0);
  if (!is_shown)
    return;

  carom_row_numbers_set_length (self->rows, count_rows (self, debugger));
  if (carom_debugger_is_predicting (debugger))
    gtk_label_set_label (self->count, _ ("Later events are hidden"));
  else
    show_count (self, chart);
  for (guint i = 0; i < self->bound_items->len; i++)
    show_tense (self, g_ptr_array_index (self->bound_items, i));
  if (change & CAROM_CHANGE_MOMENT || lacked_present)
    scroll_to_present (self);
}

static void
on_map (CaromPanel *panel)
{
  carom_event_list_update (panel, carom_panel_get_debugger (panel), CAROM_CHANGE_MOMENT);
}

/* The list is one stop for Tab, at the present event; the arrows move inside it. */
static gboolean
carom_event_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  CaromEventList *self = CAROM_EVENT_LIST (widget);

  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;

  for (guint i = 0; i < self->bound_items->len; i++)
    {
      GtkListItem *item = g_ptr_array_index (self->bound_items, i);

      if (gtk_list_item_get_position (item) + 1 == MAX (get_n_past_events (self), 1))
        return gtk_widget_grab_focus (gtk_widget_get_parent (gtk_list_item_get_child (item)));
    }
  return GTK_WIDGET_CLASS (carom_event_list_parent_class)->focus (widget, direction);
}

static void
carom_event_list_finalize (GObject *object)
{
  CaromEventList *self = CAROM_EVENT_LIST (object);

  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_ptr_array_unref (self->bound_items);
  g_ptr_array_unref (self->blank_items);

  G_OBJECT_CLASS (carom_event_list_parent_class)->finalize (object);
}

static void
carom_event_list_class_init (CaromEventListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_event_list_finalize;
  widget_class->focus = carom_event_list_focus;
  CAROM_PANEL_CLASS (klass)->update = carom_event_list_update;

  g_type_ensure (CAROM_TYPE_ROW_NUMBERS);
  gtk_widget_class_set_css_name (widget_class, "eventlist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/event-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromEventList, count);
  gtk_widget_class_bind_template_child (widget_class, CaromEventList, view);
  gtk_widget_class_bind_template_child (widget_class, CaromEventList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
carom_event_list_init (CaromEventList *self)
{
  self->bound_items = g_ptr_array_new ();
  self->blank_items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
