#include "ui/geometry/value-grid.h"

#include "core/geometry/digits.h"
#include "core/typed/typed.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 4

typedef struct
{
  CaromValueGrid *grid;
  guint value;
  GtkWidget *box;
  GtkLabel *label;
  GtkEntry *entry;
  char
      *shown; /* The name and value last put in it. Until they change, what the user typed stays. */
} Field;

struct _CaromValueGrid
{
  AdwBin parent_instance;

  CaromFigureStore *figures;
  GtkGrid *grid;
  Field fields[CAROM_MAX_VALUES];
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (CaromValueGrid, carom_value_grid, ADW_TYPE_BIN)

static CaromAngleUnit
get_unit (const Field *field)
{
  return carom_figure_store_get_style (field->grid->figures).angle_unit;
}

/* In full, as it may be typed again. */
static char *
format_value (const Field *field, const CaromFigure *figure)
{
  mpq_srcptr value = figure->values[field->value];
  g_autofree char *decimal = figure->type->is_angle[field->value]
                                 ? carom_angle_format (value, get_unit (field))
                                 : carom_number_to_decimal (value, CAROM_NOTATION_LOCAL);
  GString *text = g_string_new (decimal);

  g_string_replace (text, "-", "−", 0);
  return g_string_free (text, FALSE);
}

static void
read_value (const Field *field, CaromFigure *figure, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (field->entry));
  g_autofree char *present = format_value (field, figure);

  /* Radians are shown rounded, so reading them back would move an angle that nobody changed. */
  if (g_str_equal (text, present))
    return;

  mpq_ptr value = figure->values[field->value];
  const CaromQuantity quantity = !figure->type->is_angle[field->value] ? CAROM_QUANTITY_NUMBER
                                 : get_unit (field) == CAROM_RADIANS   ? CAROM_QUANTITY_RADIANS
                                                                       : CAROM_QUANTITY_DEGREES;

  /* A scene file holds decimals, so it could not hold 1/3. */
  if (carom_typed_read_exact (text, carom_dialect_get_local (), quantity, value, error) &&
      !carom_number_is_typable (value))
    carom_number_round_to_digits (value, value, CAROM_KEPT_DIGITS);
}

static void
commit (const Field *field)
{
  CaromValueGrid *self = field->grid;

  /* Fields lose the focus as the window closes, and as they are hidden. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (field->entry)))
    return;

  g_autoptr (CaromFigure) figure = carom_figure_copy (carom_figure_store_get_open (self->figures));
  g_autoptr (GError) error = NULL;

  read_value (field, figure, &error);
  /* A long number shows its start. */
  gtk_editable_set_position (GTK_EDITABLE (field->entry),
                             gtk_widget_get_focus_child (GTK_WIDGET (field->entry)) != NULL ? -1
                                                                                            : 0);
  carom_show_error (field->entry, self->problem, error);
  if (error == NULL)
    carom_figure_store_edit (self->figures, figure);
}

static void
show_field (Field *field, const CaromFigure *figure)
{
  const guint point = field->value / 2;
  g_autofree char *text = format_value (field, figure);
  g_autofree char *name =
      point < carom_figure_get_n_points (figure)
          ? g_strdup_printf ("%c%c", figure->type->points[point], "xy"[field->value % 2])
          : g_strdup (_ (figure->type->labels[field->value]));

  g_autofree char *shown = g_strdup_printf ("%d %s", figure->kind, text);

  if (g_strcmp0 (shown, field->shown) == 0)
    return;

  g_free (field->shown);
  field->shown = g_steal_pointer (&shown);
  gtk_label_set_text (field->label, name);
  carom_set_accessible_name (field->entry, name);
  carom_show_error (field->entry, field->grid->problem, NULL);
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (field->entry))))
    gtk_editable_set_text (GTK_EDITABLE (field->entry), text);
}

/* In two rows, which leave the height to the working. A number with a name has two columns. */
static void
place_field (const Field *field, const CaromFigure *figure)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (field->grid->grid));
  const guint n_coordinates = 2 * carom_figure_get_n_points (figure);
  const guint n_across = n_coordinates > 0 ? N_COLUMNS : (figure->type->n_values + 1) / 2;
  const guint span = n_coordinates > 0 && field->value >= n_coordinates ? 2 : 1;

  g_object_set (gtk_layout_manager_get_layout_child (layout, field->box), "row",
                field->value / n_across, "column", field->value % n_across * span, "column-span",
                span, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (field->grid->problem)),
                "column-span", n_across, NULL);
}

void
carom_value_grid_show (CaromValueGrid *self, CaromFigureStore *figures)
{
  const CaromFigure *figure = carom_figure_store_get_open (figures);

  self->figures = figures;
  for (Field *field = self->fields; field < self->fields + CAROM_MAX_VALUES; field++)
    {
      const gboolean is_used = field->value < figure->type->n_values;

      if (is_used)
        {
          place_field (field, figure);
          show_field (field, figure);
        }
      else
        g_clear_pointer (&field->shown, g_free);
      gtk_widget_set_visible (field->box, is_used);
    }
}

static void
carom_value_grid_finalize (GObject *object)
{
  for (guint value = 0; value < CAROM_MAX_VALUES; value++)
    g_free (CAROM_VALUE_GRID (object)->fields[value].shown);

  G_OBJECT_CLASS (carom_value_grid_parent_class)->finalize (object);
}

static void
carom_value_grid_class_init (CaromValueGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_value_grid_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "valuegrid");
}

static void
add_field (Field *field, GtkGrid *grid)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  field->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  field->label = GTK_LABEL (gtk_label_new (NULL));
  field->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 2, "max-width-chars", 2, "hexpand",
                               TRUE, "enable-undo", FALSE, NULL);
  g_signal_connect_swapped (field->entry, "activate", G_CALLBACK (commit), field);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), field);
  gtk_widget_add_controller (GTK_WIDGET (field->entry), focus);
  gtk_box_append (GTK_BOX (field->box), GTK_WIDGET (field->label));
  gtk_box_append (GTK_BOX (field->box), GTK_WIDGET (field->entry));
  gtk_grid_attach (grid, field->box, 0, 0, 1, 1);
}

static void
carom_value_grid_init (CaromValueGrid *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6,
                                "column-homogeneous", TRUE, NULL);

  self->grid = grid;
  for (guint value = 0; value < CAROM_MAX_VALUES; value++)
    {
      self->fields[value] = (Field){ self, value };
      add_field (&self->fields[value], grid);
    }

  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->problem), "error");
  gtk_grid_attach (grid, GTK_WIDGET (self->problem), 0, CAROM_MAX_VALUES, N_COLUMNS, 1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
