#include "app/homework/worksheet-dialog.h"

#include "app/files/chooser.h"
#include "app/files/export.h"
#include "app/files/printing.h"
#include "ui/common/drawing.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"
#include "ui/print/worksheet.h"

#include <glib/gi18n.h>

struct _CaromWorksheetDialog
{
  AdwWindow parent_instance;

  GtkAdjustment *seed, *questions, *variants, *page;
  GtkCheckButton *letter;
  GtkToggleButton *shows_key, *shows_worked_key; /* What is shown is saved or printed. */
  GtkBox *topic_box;
  CaromDrawing *drawing;

  GtkCheckButton *topics[CAROM_N_PAPER_TOPICS];
  CaromArtwork *preview; /* NULL while no topic is chosen. */
};

G_DEFINE_FINAL_TYPE (CaromWorksheetDialog, carom_worksheet_dialog, ADW_TYPE_WINDOW)

static CaromWorksheetPlan
get_plan (const CaromWorksheetDialog *self)
{
  CaromWorksheetPlan plan = {
    .seed = (guint32) gtk_adjustment_get_value (self->seed),
    .paper = gtk_check_button_get_active (self->letter) ? CAROM_PAPER_LETTER : CAROM_PAPER_A4,
    .n_each = (guint) gtk_adjustment_get_value (self->questions),
    .n_variants = (guint) gtk_adjustment_get_value (self->variants),
  };

  for (CaromTopic topic = 0; topic < CAROM_N_PAPER_TOPICS; topic++)
    if (gtk_check_button_get_active (self->topics[topic]))
      plan.topics |= 1U << topic;
  return plan;
}

static CaromWorksheetPart
get_part (const CaromWorksheetDialog *self)
{
  if (gtk_toggle_button_get_active (self->shows_key))
    return CAROM_WORKSHEET_KEY;
  return gtk_toggle_button_get_active (self->shows_worked_key) ? CAROM_WORKSHEET_WORKED_KEY
                                                               : CAROM_WORKSHEET_QUESTIONS;
}

static void
paint (gpointer data, const CaromPen *pen, double width, double height)
{
  const CaromWorksheetDialog *self = data;
  const CaromRect box = carom_rect_grow ((CaromRect){ 0, 0, width, height }, -10);

  carom_pen_set_color (pen, pen->palette->backdrop, 1);
  cairo_paint (pen->cr);
  if (self->preview != NULL)
    carom_artwork_paint (self->preview, (guint) gtk_adjustment_get_value (self->page) - 1, pen->cr,
                         box);
  else
    carom_pen_printf (pen, box, 16, pen->palette->ink, "%s", _ ("Choose at least one topic."));
}

static void
redraw (CaromWorksheetDialog *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->drawing));
}

static void
refresh (CaromWorksheetDialog *self)
{
  CaromWorksheetPlan plan = get_plan (self);

  /* Laying out a whole class's pages would be too slow to follow the controls. */
  if (get_part (self) != CAROM_WORKSHEET_KEY)
    plan.n_variants = MIN (plan.n_variants, 2);
  g_clear_pointer (&self->preview, carom_artwork_free);
  if (plan.topics != 0)
    self->preview = carom_worksheet_new (&plan, get_part (self));

  const guint n_pages = self->preview != NULL ? self->preview->n_pages : 1;

  gtk_adjustment_configure (self->page, fmin (gtk_adjustment_get_value (self->page), n_pages), 1,
                            n_pages, 1, 1, 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.save", self->preview != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "worksheet.print", self->preview != NULL);
  redraw (self);
}

static CaromArtwork *
create_artwork (const CaromWorksheetDialog *self)
{
  const CaromWorksheetPlan plan = get_plan (self);

  return carom_worksheet_new (&plan, get_part (self));
}

static void
save (gpointer self, GFile *file)
{
  g_autoptr (CaromArtwork) artwork = create_artwork (self);

  /* The dialog has no room for a banner, and may well be closed before the file is written. */
  carom_export_artwork (gtk_window_get_transient_for (self), file,
                        _ ("Could Not Save the Worksheets"), artwork, CAROM_FORMAT_PDF);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaromWorksheetDialog *self = CAROM_WORKSHEET_DIALOG (widget);
  const CaromWorksheetPart part = get_part (self);
  /* Translators: files' names, with the seed. */
  g_autofree char *name =
      g_strdup_printf (part == CAROM_WORKSHEET_QUESTIONS ? _ ("worksheet-%u.pdf")
                       : part == CAROM_WORKSHEET_KEY     ? _ ("key-%u.pdf")
                                                         : _ ("worked-key-%u.pdf"),
                       get_plan (self).seed);
  const char *title =
      part == CAROM_WORKSHEET_QUESTIONS ? _ ("Save Worksheets") : _ ("Save Answer Key");

  carom_ask_to_save (GTK_WINDOW (self), (CaromSaveRequest){ title, name }, save, self);
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (CaromArtwork) artwork = create_artwork (CAROM_WORKSHEET_DIALOG (widget));

  carom_print (GTK_WINDOW (widget), artwork);
}

static void
remember_paper (GtkCheckButton *letter)
{
  carom_settings_remember (
      "paper", g_variant_new_string (gtk_check_button_get_active (letter) ? "letter" : "a4"));
}

static void
carom_worksheet_dialog_finalize (GObject *object)
{
  CaromWorksheetDialog *self = CAROM_WORKSHEET_DIALOG (object);

  g_clear_pointer (&self->preview, carom_artwork_free);

  G_OBJECT_CLASS (carom_worksheet_dialog_parent_class)->finalize (object);
}

static void
carom_worksheet_dialog_class_init (CaromWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_worksheet_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "worksheet.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, on_print);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (CAROM_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("homework/worksheet-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, questions);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, variants);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, page);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, letter);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, shows_key);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, shows_worked_key);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, topic_box);
  gtk_widget_class_bind_template_child (widget_class, CaromWorksheetDialog, drawing);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
}

static void
carom_worksheet_dialog_init (CaromWorksheetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (CaromTopic topic = 0; topic < CAROM_N_PAPER_TOPICS; topic++)
    {
      self->topics[topic] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label",
                                          carom_topic_get_title (topic), "active", TRUE, NULL);
      g_signal_connect_swapped (self->topics[topic], "toggled", G_CALLBACK (refresh), self);
      gtk_box_append (self->topic_box, GTK_WIDGET (self->topics[topic]));
    }

  gtk_adjustment_set_upper (self->questions, CAROM_MAX_PER_TOPIC);
  gtk_adjustment_set_upper (self->variants, CAROM_MAX_VARIANTS);
  if (carom_get_preferred_paper () == CAROM_PAPER_LETTER)
    gtk_check_button_set_active (self->letter, TRUE);
  g_signal_connect (self->letter, "toggled", G_CALLBACK (remember_paper), NULL);
  carom_drawing_set_paint_func (self->drawing, paint, self);
  refresh (self);
}
