#include "ui/geometry/figure-bar.h"

#include "core/figures/presets.h"
#include "ui/common/panel.h"
#include "ui/common/settings.h"

#include <glib/gi18n-lib.h>

struct _CaromFigureBar
{
  AdwBin parent_instance;

  GtkBox *button_box;
  GMenu *cases;
  GtkCheckButton *y_up;
  GtkCheckButton *radians;
  GtkCheckButton *snaps_to_grid;
  GtkCheckButton *snaps_to_lines;

  GtkToggleButton *buttons[CAROM_N_FIGURES];
  const CaromFigureType *type; /* The one whose cases are in the menu. */
  CaromFigureStore *figures;   /* NULL while a control's signal would be an echo. */
};

G_DEFINE_FINAL_TYPE (CaromFigureBar, carom_figure_bar, ADW_TYPE_BIN)

static void
offer_cases (CaromFigureBar *self, const CaromFigureType *type)
{
  self->type = type;
  g_menu_remove_all (self->cases);
  for (int i = 0; type->presets[i].title != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("page.preset(%d)", i);

      g_menu_append (self->cases, _ (type->presets[i].title), action);
    }

  if (type->offers_random_points)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      g_menu_append (section, _ ("_Random Points"), "page.random");
      g_menu_append_section (self->cases, NULL, G_MENU_MODEL (section));
    }
}

void
carom_figure_bar_show (CaromFigureBar *self, CaromFigureStore *figures)
{
  const CaromFigureStyle style = carom_figure_store_get_style (figures);
  const CaromFigure *figure = carom_figure_store_get_open (figures);

  if (figure->type != self->type)
    offer_cases (self, figure->type);

  self->figures = NULL;
  gtk_toggle_button_set_active (self->buttons[figure->kind], TRUE);
  gtk_check_button_set_active (self->y_up, style.has_y_up);
  gtk_check_button_set_active (self->radians, style.angle_unit == CAROM_RADIANS);
  gtk_check_button_set_active (self->snaps_to_grid, style.snaps_to_grid);
  gtk_check_button_set_active (self->snaps_to_lines, style.snaps_to_lines);
  self->figures = figures;
}

static void
on_figure_chosen (CaromFigureBar *self, GtkToggleButton *button)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (self->buttons[kind] == button && gtk_toggle_button_get_active (button) &&
        self->figures != NULL)
      carom_figure_store_turn_to (self->figures, kind);
}

static void
on_restyled (CaromFigureBar *self)
{
  if (self->figures == NULL)
    return;

  CaromFigureStyle style = carom_figure_store_get_style (self->figures);

  style.has_y_up = gtk_check_button_get_active (self->y_up);
  style.angle_unit = gtk_check_button_get_active (self->radians) ? CAROM_RADIANS : CAROM_DEGREES;
  style.snaps_to_grid = gtk_check_button_get_active (self->snaps_to_grid);
  style.snaps_to_lines = gtk_check_button_get_active (self->snaps_to_lines);
  carom_settings_remember_style (carom_figure_store_get_style (self->figures), style);
  carom_figure_store_set_style (self->figures, style);
}

static void
carom_figure_bar_class_init (CaromFigureBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "figurebar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("geometry/figure-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, button_box);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, cases);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, y_up);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, radians);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, snaps_to_grid);
  gtk_widget_class_bind_template_child (widget_class, CaromFigureBar, snaps_to_lines);
  gtk_widget_class_bind_template_callback (widget_class, on_restyled);
}

static void
carom_figure_bar_init (CaromFigureBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      self->buttons[kind] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (carom_figure_types[kind]->title), NULL);
      if (kind > 0)
        gtk_toggle_button_set_group (self->buttons[kind], self->buttons[0]);
      g_signal_connect_swapped (self->buttons[kind], "toggled", G_CALLBACK (on_figure_chosen),
                                self);
      gtk_box_append (self->button_box, GTK_WIDGET (self->buttons[kind]));
    }
}
