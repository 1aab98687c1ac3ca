#include "ui/common/breakpoint-list.h"

#include "core/sim/pattern.h"
#include "ui/common/breakpoint-form.h"
#include "ui/common/long-list.h"

#include <glib/gi18n-lib.h>

struct _CaromBreakpointList
{
  CaromPanel parent_instance;

  GtkWidget *form;
  CaromLongList *list;
  char *hit; /* The condition that is shown as hit, or NULL. */
};

G_DEFINE_FINAL_TYPE (CaromBreakpointList, carom_breakpoint_list, CAROM_TYPE_PANEL)

static CaromLongListRow
describe_breakpoint (gpointer owner, guint index)
{
  CaromBreakpointList *self = owner;
  const CaromBreakpoint *breakpoint =
      carom_scene_get_breakpoint (carom_panel_get_scene (self), index);

  if (carom_scene_breakpoint_sleeps (carom_panel_get_scene (self), index))
    return (CaromLongListRow){ g_strdup (breakpoint->condition),
                               _ ("Asleep: the code has no such line or variable."),
                               breakpoint->enabled };

  char *title = carom_pattern_describe (
      breakpoint->condition, carom_debugger_get_vocabulary (carom_panel_get_debugger (self)));

  return (CaromLongListRow){
    .title = title != NULL ? title : g_strdup (breakpoint->condition),
    .subtitle = title != NULL ? breakpoint->condition : "",
    .is_on = breakpoint->enabled,
    .is_current = g_strcmp0 (breakpoint->condition, self->hit) == 0,
  };
}

static void
remove_breakpoint (gpointer owner, guint index)
{
  CaromScene *scene = carom_panel_get_scene (owner);

  /* Any other row takes on the next breakpoint, and so keeps the focus. */
  if (index + 1 == carom_scene_get_n_breakpoints (scene))
    gtk_widget_child_focus (CAROM_BREAKPOINT_LIST (owner)->form, GTK_DIR_TAB_FORWARD);
  carom_scene_remove_breakpoint (scene, index);
}

static void
enable_breakpoint (gpointer owner, guint index, gboolean enabled)
{
  carom_scene_enable_breakpoint (carom_panel_get_scene (owner), index, enabled);
}

static void
carom_breakpoint_list_update (CaromPanel *panel, CaromDebugger *debugger, CaromChange change)
{
  CaromBreakpointList *self = CAROM_BREAKPOINT_LIST (panel);
  const char *hit = carom_debugger_get_hit (debugger);

  if (!(change & (CAROM_CHANGE_BREAKPOINTS | CAROM_CHANGE_SIMULATION)) &&
      g_strcmp0 (hit, self->hit) == 0)
    return;

  g_free (self->hit);
  self->hit = g_strdup (hit);
  carom_long_list_refresh (self->list,
                           carom_scene_get_n_breakpoints (carom_debugger_get_scene (debugger)));
}

static void
carom_breakpoint_list_finalize (GObject *object)
{
  g_free (CAROM_BREAKPOINT_LIST (object)->hit);

  G_OBJECT_CLASS (carom_breakpoint_list_parent_class)->finalize (object);
}

static void
carom_breakpoint_list_class_init (CaromBreakpointListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_breakpoint_list_finalize;
  CAROM_PANEL_CLASS (klass)->update = carom_breakpoint_list_update;

  g_type_ensure (CAROM_TYPE_BREAKPOINT_FORM);
  g_type_ensure (CAROM_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CAROM_RESOURCE ("common/breakpoint-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointList, form);
  gtk_widget_class_bind_template_child (widget_class, CaromBreakpointList, list);
}

static void
carom_breakpoint_list_init (CaromBreakpointList *self)
{
  static const CaromLongListKind kind = {
    .name = N_ ("Breakpoints"),
    .remove_name = N_ ("Remove Breakpoint"),
    .max_height = -1,
    .describe = describe_breakpoint,
    .remove = remove_breakpoint,
    .set_on = enable_breakpoint,
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  carom_long_list_bind (self->list, &kind, self);
}
