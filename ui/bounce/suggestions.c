#include "ui/bounce/suggestions.h"

#include <glib/gi18n-lib.h>

struct _CaromSuggestions
{
  CaromPanel parent_instance;

  GtkWidget *cell_button;
  GtkWidget *parting_box;
  GtkButton *parting_button;

  CaromCell cell;
  CaromParting parting;
};

G_DEFINE_FINAL_TYPE (CaromSuggestions, carom_suggestions, CAROM_TYPE_PANEL)

/* A program can also stop a ball with no help from the table. */
static gboolean
lacks_entry (const CaromReading *reading)
{
  return reading->event == CAROM_BOUNCE_EVENT_NO_RULE && reading->has_cell &&
         reading->entry == CAROM_DIRECTION_NONE;
}

void
carom_suggestions_show (CaromSuggestions *self, const CaromReading *reading,
                        const CaromParting *parting)
{
  const gboolean lacks_rule = reading != NULL && lacks_entry (reading);

  /* One offer at a time. Paths that differ from the start have no moment of parting to see. */
  if (lacks_rule || (parting != NULL && parting->frame == 0))
    parting = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), lacks_rule || parting != NULL);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_widget_set_visible (self->cell_button, lacks_rule);
  gtk_widget_set_visible (self->parting_box, parting != NULL);
  if (lacks_rule)
    self->cell = (CaromCell){ reading->move.mask, reading->column };
  if (parting == NULL)
    return;

  g_autofree char *label = g_strdup_printf (_ ("Path Changes at Frame %u"), parting->frame);

  self->parting = *parting;
  gtk_button_set_label (self->parting_button, label);
}

static void
on_go_to_cell (CaromSuggestions *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "page.edit-cell", "(uu)", self->cell.mask,
                              self->cell.from);
}

static void
on_go_to_parting (CaromSuggestions *self)
{
  CaromDebugger *debugger = carom_panel_get_debugger (self);

  carom_debugger_select (debugger, self->parting.ball);
  carom_debugger_go_to (debugger, carom_moment_after_frame (self->parting.frame));
}

static void
carom_suggestions_class_init (CaromSuggestionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "suggestions");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("bounce/suggestions.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromSuggestions, cell_button);
  gtk_widget_class_bind_template_child (widget_class, CaromSuggestions, parting_box);
  gtk_widget_class_bind_template_child (widget_class, CaromSuggestions, parting_button);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_parting);
  gtk_widget_class_bind_template_callback (widget_class, on_go_to_cell);
}

static void
carom_suggestions_init (CaromSuggestions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
