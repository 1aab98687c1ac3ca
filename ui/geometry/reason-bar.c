#include "ui/geometry/reason-bar.h"

#include <glib/gi18n-lib.h>

struct _CaromReasonBar
{
  AdwBin parent_instance;

  GtkToggleButton *buttons[CAROM_MAX_REASONS];
  const CaromReason *reasons;
  guint chosen;
};

G_DEFINE_FINAL_TYPE (CaromReasonBar, carom_reason_bar, ADW_TYPE_BIN)

static guint chosen_signal;

void
carom_reason_bar_offer (CaromReasonBar *self, const CaromReason *reasons)
{
  guint n_titles = 0;

  for (; reasons != NULL && reasons[n_titles].title != NULL; n_titles++)
    gtk_button_set_label (GTK_BUTTON (self->buttons[n_titles]), _ (reasons[n_titles].title));
  for (guint i = 0; i < CAROM_MAX_REASONS; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->buttons[i]), i < n_titles);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), n_titles > 0);

  self->reasons = reasons;
  self->chosen = 0;
  gtk_toggle_button_set_active (self->buttons[0], TRUE);
}

void
carom_reason_bar_choose (CaromReasonBar *self, const CaromReason *reason)
{
  gtk_toggle_button_set_active (self->buttons[reason - self->reasons], TRUE);
}

const CaromReason *
carom_reason_bar_get_chosen (CaromReasonBar *self)
{
  return self->reasons != NULL ? &self->reasons[self->chosen] : NULL;
}

static void
on_toggled (CaromReasonBar *self)
{
  for (guint i = 0; i < CAROM_MAX_REASONS; i++)
    if (i != self->chosen && gtk_toggle_button_get_active (self->buttons[i]))
      {
        self->chosen = i;
        g_signal_emit (self, chosen_signal, 0);
      }
}

static void
carom_reason_bar_class_init (CaromReasonBarClass *klass)
{
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "reasonbar");
}

static void
carom_reason_bar_init (CaromReasonBar *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  for (guint i = 0; i < CAROM_MAX_REASONS; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "hexpand", TRUE,
                                       "group", self->buttons[0], NULL);
      g_signal_connect_swapped (self->buttons[i], "toggled", G_CALLBACK (on_toggled), self);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->buttons[i]));
    }
  adw_bin_set_child (ADW_BIN (self), box);
}
