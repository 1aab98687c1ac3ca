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
  GtkAdjustment *adjustment;
  const Row *current; /* NULL unless the steps are being revealed. */
};

G_DEFINE_FINAL_TYPE (CaromWorkingList, carom_working_list, ADW_TYPE_BIN)

void
carom_label_set_inked (GtkLabel *label, const char *inked)
{
  g_autofree char *markup = carom_inked_to_markup (carom_get_desktop_palette (), inked);

  gtk_label_set_markup (label, markup);
}

/* The step that was revealed last is scrolled into view, once its height is known. */
static void
carom_working_list_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CaromWorkingList *self = CAROM_WORKING_LIST (widget);
  GtkWidget *scroller = adw_bin_get_child (ADW_BIN (self));
  graphene_rect_t bounds;

  gtk_widget_allocate (scroller, width, height, baseline, NULL);
  if (self->current == NULL ||
      !gtk_widget_compute_bounds (self->current->box, gtk_widget_get_parent (self->current->box),
                                  &bounds))
    return;

  gtk_adjustment_clamp_page (self->adjustment, bounds.origin.y,
                             bounds.origin.y + bounds.size.height);
  gtk_widget_allocate (scroller, width, height, baseline, NULL);
}

static void
carom_working_list_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      minimum_baseline, natural_baseline);
}

/* With as many lines as the formula, so that the steps below it stay where they are. */
static char *
hide_formula (const char *formula)
{
  GString *text = g_string_new ("?");

  for (const char *c = formula; *c != '\0'; c++)
    if (*c == '\n')
      g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}

static void
show_step (const Row *row, const CaromWorkingStep *step, gboolean is_revealed)
{
  g_autofree char *hidden = hide_formula (step->formula);

  carom_widget_set_css_class (row->box, "dim-label", !is_revealed);
  carom_label_set_inked (row->title, is_revealed ? step->title : step->preview);
  carom_label_set_inked (row->formula, is_revealed ? step->formula : hidden);
}

void
carom_working_list_show (CaromWorkingList *self, const CaromWorking *working, guint stage)
{
  self->current = stage > 0 && stage <= working->n_steps ? &self->rows[stage - 1] : NULL;
  for (guint i = 0; i < CAROM_MAX_STEPS; i++)
    {
      const Row *row = &self->rows[i];

      gtk_widget_set_visible (row->box, i < working->n_steps);
      carom_widget_set_css_class (row->box, "current", row == self->current);
      if (i < working->n_steps)
        show_step (row, &working->steps[i], i < stage);
    }
  if (stage == 0)
    gtk_adjustment_set_value (self->adjustment, 0);
}

static void
carom_working_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  const CaromWorkingList *self = CAROM_WORKING_LIST (object);

  for (const Row *row = self->rows; row < self->rows + CAROM_MAX_STEPS; row++)
    {
      gtk_widget_set_vexpand (GTK_WIDGET (row->title), g_value_get_boolean (value));
      gtk_widget_set_vexpand (GTK_WIDGET (row->formula), g_value_get_boolean (value));
    }
}

static void
carom_working_list_class_init (CaromWorkingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = carom_working_list_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("spreads", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  widget_class->measure = carom_working_list_measure;
  widget_class->size_allocate = carom_working_list_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "working");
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
      gtk_widget_set_valign (GTK_WIDGET (row->title), GTK_ALIGN_END);
      gtk_widget_set_valign (GTK_WIDGET (row->formula), GTK_ALIGN_START);
      gtk_widget_add_css_class (row->box, "step");
      gtk_box_append (GTK_BOX (list), row->box);
    }

  self->adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  carom_set_accessible_name (scroller, _ ("Steps of the working"));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  adw_bin_set_child (ADW_BIN (self), scroller);
}
