#include "ui/flight/figure-menu.h"

#include "core/flight/bearing.h"
#include "core/flight/story.h"
#include "ui/common/actions.h"
#include "ui/common/controls.h"
#include "ui/common/page.h"

#include <glib/gi18n-lib.h>

struct _CaromFigureMenu
{
  CaromPanel parent_instance;

  GMenu *items;
  GActionMap *actions;
  CaromBearing bearing; /* As it was when the menu opened. */
};

G_DEFINE_FINAL_TYPE (CaromFigureMenu, carom_figure_menu, CAROM_TYPE_PANEL)

static void
ask_for (CaromFigureMenu *self, CaromFigure *(*create) (const CaromBearing *) )
{
  g_autoptr (CaromFigure) figure = create (&self->bearing);

  carom_page_ask_for_figure (
      CAROM_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), CAROM_TYPE_PAGE)), figure);
}

static void
on_nose (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for (self, carom_bearing_to_nose_figure);
}

static void
on_heading (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for (self, carom_bearing_to_heading_figure);
}

static void
on_side (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ask_for (self, carom_bearing_to_lor_figure);
}

/* Each item names its target, and so says what the figure's points are. */
static void
fill (GtkMenuButton *button, gpointer data)
{
  CaromFigureMenu *self = data;
  CaromDebugger *debugger = carom_panel_get_debugger (self);
  CaromFlightView view;

  carom_debugger_pause (debugger);
  carom_flight_view_read (&view, carom_debugger_get_cursor (debugger));

  const guint target = carom_bearing_choose_target (&view, carom_debugger_get_selected (debugger));
  g_autofree char *name = target != CAROM_NO_ACTOR ? carom_sprite_name (target) : NULL;
  g_autofree char *heading = name != NULL
                                 /* Translators: here and below, %s is a name such as "Rock 3". */
                                 ? g_strdup_printf (_ ("The Heading to %s"), name)
                                 : g_strdup (_ ("The Heading Back to the Start"));
  g_autofree char *side = name != NULL ? g_strdup_printf (_ ("Is %s Left or Right?"), name)
                                       : g_strdup (_ ("Is the Start Left or Right?"));

  self->bearing = carom_bearing_find (&view, target);
  carom_action_enable (self->actions, "heading", self->bearing.heading.is_defined);
  carom_action_enable (self->actions, "side", self->bearing.heading.is_defined);
  g_menu_remove_all (self->items);
  g_menu_append (self->items, _ ("The Ship’s Heading"), "figure.nose");
  g_menu_append (self->items, heading, "figure.heading");
  g_menu_append (self->items, side, "figure.side");
}

static void
carom_figure_menu_finalize (GObject *object)
{
  g_clear_object (&CAROM_FIGURE_MENU (object)->items);
  g_clear_object (&CAROM_FIGURE_MENU (object)->actions);

  G_OBJECT_CLASS (carom_figure_menu_parent_class)->finalize (object);
}

static void
carom_figure_menu_class_init (CaromFigureMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_figure_menu_finalize;
}

static void
carom_figure_menu_init (CaromFigureMenu *self)
{
  static const GActionEntry entries[] = {
    { "nose", on_nose },
    { "heading", on_heading },
    { "side", on_side },
  };

  self->items = g_menu_new ();
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "figure", G_ACTION_GROUP (self->actions));

  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Open as a Figure"),
                                        "has-frame", FALSE, "menu-model", self->items, NULL);

  carom_set_accessible_name (button, _ ("Open as a Figure"));
  gtk_menu_button_set_create_popup_func (button, fill, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
}
