#include "ui/common/transport.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/common/bookmark-list.h"
#include "ui/common/controls.h"
#include "ui/common/scrubber.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _CaromTransport
{
  CaromPanel parent_instance;

  AdwButtonContent *play_content;
  GtkLabel *frame_label;
  GtkMenuButton *go_button;
  GtkEntry *frame_entry;
  GtkLabel *frame_error;
  GtkLabel *rate_label;
  GtkAdjustment *rate;
  GtkAdjustment *log_rate;
  GtkWidget *previous_event;
  GtkLabel *event_label;
  GtkWidget *next_event;
};

G_DEFINE_FINAL_TYPE (CaromTransport, carom_transport, CAROM_TYPE_PANEL)

static void
update_play_button (CaromTransport *self, CaromActivity activity)
{
  const char *label = _ ("Stop");
  const char *icon_name = "media-playback-stop-symbolic";

  if (activity == CAROM_PAUSED)
    {
      label = _ ("Play");
      icon_name = "media-playback-start-symbolic";
    }
  else if (activity == CAROM_PLAYING)
    {
      label = _ ("Pause");
      icon_name = "media-playback-pause-symbolic";
    }

  adw_button_content_set_label (self->play_content, label);
  adw_button_content_set_icon_name (self->play_content, icon_name);
}

static void
update_rate (CaromTransport *self, guint rate)
{
  /* Translators: frames a second, on a small button. */
  g_autofree char *text = g_strdup_printf (_ ("%u fps"), rate);

  gtk_label_set_label (self->rate_label, text);
  gtk_adjustment_set_value (self->rate, rate);
  if (round (pow (10, gtk_adjustment_get_value (self->log_rate))) != rate)
    gtk_adjustment_set_value (self->log_rate, log10 (rate));
}

/* In place of the template's collisions. */
static void
speak_of_events (CaromTransport *self)
{
  gtk_label_set_label (self->event_label, _ ("Event"));
  carom_set_accessible_name (self->previous_event, _ ("Previous Event"));
  gtk_widget_set_tooltip_text (self->previous_event, _ ("Previous Event (Shift+C)"));
  carom_set_accessible_name (self->next_event, _ ("Next Event"));
  gtk_widget_set_tooltip_text (self->next_event, _ ("Next Event (C)"));
}

static void
carom_transport_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromTransport *self = CAROM_TRANSPORT (panel);

  if (change == CAROM_CHANGE_ALL &&
      !carom_debugger_get_vocabulary (debugger)->events_are_collisions)
    speak_of_events (self);

  if (change & CAROM_CHANGE_MOMENT)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Frame %u"), carom_debugger_get_cursor (debugger)->moment.frame);
      gtk_label_set_label (self->frame_label, text);
    }

  if (change & CAROM_CHANGE_ACTIVITY)
    {
      update_play_button (self, carom_debugger_get_activity (debugger));
      update_rate (self, carom_debugger_get_rate (debugger));
    }
}

static void
on_rate_changed (CaromTransport *self, GtkAdjustment *adjustment)
{
  const double value = gtk_adjustment_get_value (adjustment);

  if (!carom_panel_is_updating (self))
    carom_debugger_set_rate (
        carom_panel_get_debugger (self),
        (guint) round (adjustment == self->log_rate ? pow (10, value) : value));
}

static void
on_go_shown (CaromTransport *self)
{
  g_autofree char *text = g_strdup_printf (
      "%u", carom_debugger_get_cursor (carom_panel_get_debugger (self))->moment.frame);

  gtk_entry_set_placeholder_text (self->frame_entry, text);
  gtk_editable_set_text (GTK_EDITABLE (self->frame_entry), "");
  gtk_widget_grab_focus (GTK_WIDGET (self->frame_entry));
  carom_show_error (self->frame_entry, self->frame_error, NULL);
}

static void
on_go (CaromTransport *self)
{
  g_autoptr (GError) error = NULL;
  int frame = 0;

  if (carom_text_to_int (gtk_editable_get_text (GTK_EDITABLE (self->frame_entry)), 0,
                         CAROM_MAX_FRAME, &frame, &error))
    {
      gtk_menu_button_popdown (self->go_button);
      carom_debugger_go_to (carom_panel_get_debugger (self), carom_moment_after_frame (frame));
    }
  carom_show_error (self->frame_entry, self->frame_error, error);
}

void
carom_transport_ask_for_frame (CaromTransport *self)
{
  gtk_menu_button_popup (self->go_button);
}

static void
carom_transport_class_init (CaromTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_transport_update;

  g_type_ensure (CAROM_TYPE_BOOKMARK_LIST);
  g_type_ensure (CAROM_TYPE_SCRUBBER);
  gtk_widget_class_set_css_name (widget_class, "transport");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/transport.ui"));

  gtk_widget_class_bind_template_child (widget_class, CaromTransport, play_content);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, frame_label);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, go_button);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, frame_entry);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, frame_error);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, rate_label);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, rate);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, log_rate);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, previous_event);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, event_label);
  gtk_widget_class_bind_template_child (widget_class, CaromTransport, next_event);
  gtk_widget_class_bind_template_callback (widget_class, on_rate_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_go_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
}

static void
carom_transport_init (CaromTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
