#include "ui/common/working-list.h"

#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/plot/inks.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GtkWidget *box;
  GtkLabel *title;
  GtkLabel *formula;
} Row;

struct _CaromWorkingList
{
  AdwBin parent_instance;

  Row rows[CAROM_MAX_STEPS];
};

G_DEFINE_FINAL_TYPE (CaromWorkingList, carom_working_list, ADW_TYPE_BIN)

void
carom_label_set_inked (GtkLabel *label, const char *inked)
{
  g_autofree char *markup = carom_inked_to_markup (carom_get_desktop_palette (), inked);

  gtk_label_set_markup (label, markup);
}

void
carom_working_list_show (CaromWorkingList *self, const CaromWorking *working, guint stage)
{
  for (guint i = 0; i < CAROM_MAX_STEPS; i++)
    {
      const Row *row = &self->rows[i];
      const gboolean is_shown = i < working->n_steps && i < stage;

      gtk_widget_set_visible (row->box, is_shown);
      carom_widget_set_css_class (row->box, "current", i + 1 == stage);
      carom_label_set_inked (row->title, is_shown ? working->steps[i].title : "");
      carom_label_set_inked (row->formula, is_shown ? working->steps[i].formula : "");
    }
}

static void
carom_working_list_class_init (CaromWorkingListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "working");
}

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
carom_working_list_init (CaromWorkingList *self)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);

  for (Row *row = self->rows; row < self->rows + CAROM_MAX_STEPS; row++)
    {
      row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      row->title = add_label (row->box, "step-title");
      row->formula = add_label (row->box, "formula");
      gtk_widget_add_css_class (row->box, "step");
      gtk_box_append (GTK_BOX (list), row->box);
    }

  carom_set_accessible_name (scroller, _ ("Steps of the working"));
  adw_bin_set_child (ADW_BIN (self), scroller);
}
