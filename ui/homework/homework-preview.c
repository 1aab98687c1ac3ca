#include "ui/homework/homework-preview.h"

#include "core/geometry/notation.h"
#include "core/homework/method.h"
#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/plot/exercise-painter.h"

#include <glib/gi18n-lib.h>

struct _CaromHomeworkPreview
{
  GtkBox parent_instance;

  GPtrArray *set;
};

G_DEFINE_FINAL_TYPE (CaromHomeworkPreview, carom_homework_preview, GTK_TYPE_BOX)

static void
paint (gpointer exercise, const CaromPen *pen, double width, double height)
{
  carom_paint_exercise (pen, (CaromRect){ 0, 0, width, height }, exercise, FALSE);
}

static GtkWidget *
picture_new (CaromExercise *exercise)
{
  CaromDrawing *picture =
      g_object_new (CAROM_TYPE_DRAWING, "content-width", (int) CAROM_EXERCISE_WIDTH,
                    "content-height", (int) CAROM_EXERCISE_HEIGHT, NULL);

  carom_drawing_set_paint_func (picture, paint, exercise);
  carom_set_accessible_name (picture, _ ("The question’s picture"));
  return GTK_WIDGET (picture);
}

static void
add_text (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0F, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
}

static GtkWidget *
card_new (CaromHomework homework, guint question, CaromExercise *exercise)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  g_autofree char *title = carom_homework_name_question (homework, question);
  g_autofree char *asked = carom_exercise_ask (exercise);
  g_autofree char *prompt = carom_join_terms (asked);

  add_text (words, title, "heading");
  add_text (words, prompt, "body");
  if (carom_homework_count_lines (homework, question) > 0)
    add_text (words, _ ("The working earns a method mark."), "dim-label");
  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_add_css_class (card, "card");
  gtk_box_append (GTK_BOX (card), picture_new (exercise));
  gtk_box_append (GTK_BOX (card), words);
  return card;
}

void
carom_homework_preview_show (CaromHomeworkPreview *self, CaromHomework homework)
{
  carom_box_clear (GTK_BOX (self));
  g_clear_pointer (&self->set, g_ptr_array_unref);

  self->set = carom_homework_make_set (homework);
  for (guint question = 0; question < self->set->len; question++)
    gtk_box_append (GTK_BOX (self), card_new (homework, question, self->set->pdata[question]));
}

static void
carom_homework_preview_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_HOMEWORK_PREVIEW (object)->set, g_ptr_array_unref);

  G_OBJECT_CLASS (carom_homework_preview_parent_class)->finalize (object);
}

static void
carom_homework_preview_class_init (CaromHomeworkPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_homework_preview_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "homeworkpreview");
}

static void
carom_homework_preview_init (CaromHomeworkPreview *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}
