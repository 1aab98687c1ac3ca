#include "ui/common/narrator.h"

#include "core/sim/pattern.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromNarrator
{
  CaromPanel parent_instance;

  GtkLabel *code;
  GtkLabel *frame;
  GtkLabel *status;
  GtkSpinner *spinner;
  GtkLabel *sentence;
  GtkBox *side;
  GtkWidget *offer;
};

G_DEFINE_FINAL_TYPE (CaromNarrator, carom_narrator, CAROM_TYPE_PANEL)

static char *
describe_status (CaromNarrator *self, CaromDebugger *debugger)
{
  const char *hit = carom_debugger_get_hit (debugger);

  if (carom_debugger_get_activity (debugger) == CAROM_SEEKING)
    return g_strdup_printf (_ ("Running… frame %u"), carom_debugger_get_busy_frame (debugger));
  if (carom_debugger_get_activity (debugger) == CAROM_SEARCHING)
    return g_strdup_printf (_ ("Searching… frame %u"), carom_debugger_get_busy_frame (debugger));
  /* An offer needs the room, and says more. */
  if (hit == NULL || (self->offer != NULL && gtk_widget_get_visible (self->offer)))
    return g_strdup ("");

  g_autofree char *title = carom_pattern_describe (hit, carom_debugger_get_vocabulary (debugger));
  return g_strdup_printf (_ ("Paused by “%s”"), title != NULL ? title : hit);
}

static void
carom_narrator_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromNarrator *self = CAROM_NARRATOR (panel);
  const CaromActivity activity = carom_debugger_get_activity (debugger);
  const gboolean is_busy = activity == CAROM_SEEKING || activity == CAROM_SEARCHING;
  g_autofree char *status = describe_status (self, debugger);
  g_autofree char *frame =
      g_strdup_printf (_ ("Frame %u"), carom_debugger_get_cursor (debugger)->moment.frame);

  gtk_label_set_label (self->status, status);
  gtk_widget_set_visible (GTK_WIDGET (self->status), *status != '\0');
  gtk_label_set_label (self->frame, frame);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_busy);
  gtk_spinner_set_spinning (self->spinner, is_busy);
}

static char *
quote_line (const CaromVocabulary *vocabulary, const CaromNarration *narration)
{
  const int line = narration->line;

  if (narration->quote != NULL)
    return g_strdup_printf (_ ("%u  %s"), (guint) line, narration->quote);
  for (guint i = 0; i < vocabulary->n_listing_rows && line != CAROM_NO_LINE; i++)
    if (vocabulary->listing[i].line == line)
      /* Translators: a line of pseudo-code after its number. */
      return g_strdup_printf (_ ("%u  %s"), i + 1, _ (vocabulary->listing[i].text));
  return g_strdup ("");
}

void
carom_narrator_tell (CaromNarrator *self, CaromDebugger *debugger, const CaromNarration *narration)
{
  g_autofree char *code = quote_line (carom_debugger_get_vocabulary (debugger), narration);
  g_autofree char *markup =
      narration->aside != NULL
          ? g_markup_printf_escaped ("%s <i>%s</i>", narration->sentence, narration->aside)
          : g_markup_escape_text (narration->sentence, -1);

  gtk_label_set_label (self->code, code);
  gtk_widget_set_opacity (GTK_WIDGET (self->code), *code != '\0');
  gtk_label_set_markup (self->sentence, markup);
  carom_widget_set_css_class (self, "mishap", narration->severity == CAROM_SEVERITY_WARNING);
  carom_widget_set_css_class (self, "fault", narration->severity == CAROM_SEVERITY_FAULT);
}

void
carom_narrator_set_orientation (CaromNarrator *self, GtkOrientation orientation)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (GTK_WIDGET (self->side))),
                                  orientation);
}

void
carom_narrator_add_offer (CaromNarrator *self, GtkWidget *offer)
{
  self->offer = offer;
  gtk_box_append (self->side, offer);
}

static void
carom_narrator_class_init (CaromNarratorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_narrator_update;

  gtk_widget_class_set_css_name (widget_class, "narrator");
  gtk_widget_class_set_template_from_resource (widget_class, CAROM_RESOURCE ("common/narrator.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, code);
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, frame);
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, status);
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, spinner);
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, sentence);
  gtk_widget_class_bind_template_child (widget_class, CaromNarrator, side);
}

static void
carom_narrator_init (CaromNarrator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
