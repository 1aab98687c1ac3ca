#include "ui/bounce/symbol-chooser.h"

#include <glib/gi18n-lib.h>

/* So many fit on one line. A tile map may have far more, which scroll. */
#define FEW_SYMBOLS 8
#define SCROLLED_HEIGHT 68

struct _CaromSymbolChooser
{
  AdwBin parent_instance;

  GtkCheckButton *buttons[CAROM_MAX_SYMBOLS];
  guint n_buttons;
};

G_DEFINE_FINAL_TYPE (CaromSymbolChooser, carom_symbol_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static void
on_toggled (CaromSymbolChooser *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
new_button (const char *symbol, gboolean is_ticked)
{
  const gboolean is_blank = g_str_equal (symbol, CAROM_BLANK);
  /* Translators: the cells of a text maze that hold a space, or nothing. */
  GtkWidget *button = gtk_check_button_new_with_label (is_blank ? C_ ("symbol", "Blank") : symbol);

  gtk_widget_set_name (button, symbol);
  if (!is_blank)
    {
      gtk_widget_add_css_class (button, "monospace");
      gtk_widget_add_css_class (button, "title-4");
    }
  gtk_check_button_set_active (GTK_CHECK_BUTTON (button), is_ticked);
  return button;
}

/* Numbers by size, and the rest by code. */
static int
compare_buttons (gconstpointer a, gconstpointer b)
{
  const char *first = gtk_widget_get_name ((GtkWidget *) a);
  const char *second = gtk_widget_get_name ((GtkWidget *) b);
  const gint64 excess = g_ascii_strtoll (first, NULL, 10) - g_ascii_strtoll (second, NULL, 10);

  return excess != 0 ? (int) CLAMP (excess, -1, 1) : strcmp (first, second);
}

static GtkWidget *
new_row (const GList *buttons)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  for (const GList *link = buttons; link != NULL; link = link->next)
    gtk_box_append (GTK_BOX (row), link->data);
  return row;
}

static GtkWidget *
new_scrolled_rows (const GList *buttons)
{
  GtkFlowBox *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "max-children-per-line", 2 * FEW_SYMBOLS, "homogeneous", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", TRUE, NULL);

  for (const GList *link = buttons; link != NULL; link = link->next)
    {
      gtk_flow_box_append (box, link->data);
      /* Or Tab would stop twice at each. */
      gtk_widget_set_focusable (gtk_widget_get_parent (link->data), FALSE);
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "focusable", FALSE,
                       "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                       "min-content-height", SCROLLED_HEIGHT, NULL);
}

void
carom_symbol_chooser_fill (CaromSymbolChooser *self, const CaromGrid *grid,
                           const CaromSymbolSet *ticked)
{
  g_autoptr (GList) sorted = NULL;

  self->n_buttons = grid->symbols->len;
  for (guint i = 0; i < self->n_buttons; i++)
    {
      GtkWidget *button = new_button (carom_grid_get_symbol (grid, i), ticked->has[i]);

      self->buttons[i] = GTK_CHECK_BUTTON (button);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
      sorted = g_list_insert_sorted (sorted, button, compare_buttons);
    }
  adw_bin_set_child (ADW_BIN (self),
                     self->n_buttons > FEW_SYMBOLS ? new_scrolled_rows (sorted) : new_row (sorted));
}

CaromSymbolSet
carom_symbol_chooser_get_ticked (const CaromSymbolChooser *self)
{
  CaromSymbolSet ticked = { 0 };

  for (guint i = 0; i < self->n_buttons; i++)
    ticked.has[i] = gtk_check_button_get_active (self->buttons[i]);
  return ticked;
}

void
carom_symbol_chooser_toggle (CaromSymbolChooser *self, guint index)
{
  gtk_check_button_set_active (self->buttons[index],
                               !gtk_check_button_get_active (self->buttons[index]));
}

static gboolean
carom_symbol_chooser_mnemonic_activate (GtkWidget *widget, gboolean is_cycling)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CAROM_SYMBOL_CHOOSER (widget)->buttons[0]));
}

static void
carom_symbol_chooser_class_init (CaromSymbolChooserClass *klass)
{
  GTK_WIDGET_CLASS (klass)->mnemonic_activate = carom_symbol_chooser_mnemonic_activate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  changed_signal = g_signal_new ("changed", CAROM_TYPE_SYMBOL_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_symbol_chooser_init (CaromSymbolChooser *self)
{
}
