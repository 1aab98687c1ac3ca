#include "ui/common/breakpoint-list.h"

#include "core/sim/pattern.h"
#include "ui/common/breakpoint-form.h"
#include "ui/common/controls.h"

#include <glib/gi18n-lib.h>

struct _CaromBreakpointList
{
  CaromPanel parent_instance;

  GtkListBox *list;
  gboolean is_switching; /* A switch changed the scene, so the rows are right as they stand. */
};

G_DEFINE_FINAL_TYPE (CaromBreakpointList, carom_breakpoint_list, CAROM_TYPE_PANEL)

static void
on_switched (CaromBreakpointList *self, GParamSpec *property, GtkSwitch *control)
{
  self->is_switching = TRUE;
  carom_scene_enable_breakpoint (carom_panel_get_scene (self),
                                 carom_row_get_index (GTK_WIDGET (control)),
                                 gtk_switch_get_active (control));
  self->is_switching = FALSE;
}

static void
on_remove (CaromBreakpointList *self, GtkWidget *button)
{
  carom_scene_remove_breakpoint (carom_panel_get_scene (self), carom_row_get_index (button));
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
create_row (CaromBreakpointList *self, const CaromBreakpoint *breakpoint,
            const CaromVocabulary *vocabulary)
{
  g_autofree char *title = carom_pattern_describe (breakpoint->condition, vocabulary);
  const char *name = title != NULL ? title : breakpoint->condition;
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "active", breakpoint->enabled, "valign",
                                     GTK_ALIGN_CENTER, NULL);
  GtkWidget *remove = carom_icon_button_new ("user-trash-symbolic", _ ("Remove Breakpoint"));
  GtkWidget *row =
      carom_row_new (name, title != NULL ? breakpoint->condition : "", control, remove);

  carom_set_accessible_name (control, name);
  g_signal_connect_swapped (control, "notify::active", G_CALLBACK (on_switched), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  g_object_set (row, "activatable", FALSE, "focusable", FALSE, NULL);
  return row;
}

static void
carom_breakpoint_list_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBreakpointList *self = CAROM_BREAKPOINT_LIST (panel);
  CaromScene *scene = carom_debugger_get_scene (debugger);

  if (change & (CAROM_CHANGE_BREAKPOINTS | CAROM_CHANGE_SIMULATION) && !self->is_switching)
    {
      carom_list_box_clear (self->list);
      for (guint i = 0; i < carom_scene_get_n_breakpoints (scene); i++)
        gtk_list_box_append (self->list, create_row (self, carom_scene_get_breakpoint (scene, i),
                                                     carom_debugger_get_vocabulary (debugger)));
    }

  GtkListBoxRow *row = NULL;
  for (int i = 0; i < (int) carom_scene_get_n_breakpoints (scene) &&
                  (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL;
       i++)
    carom_widget_set_css_class (row, "current",
                                g_strcmp0 (carom_scene_get_breakpoint (scene, i)->condition,
                                           carom_debugger_get_hit (debugger)) == 0);
}

static void
carom_breakpoint_list_class_init (CaromBreakpointListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  CAROM_PANEL_CLASS (klass)->update = carom_breakpoint_list_update;

  g_type_ensure (CAROM_TYPE_BREAKPOINT_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/breakpoint-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointList, list);
}

static void
carom_breakpoint_list_init (CaromBreakpointList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
