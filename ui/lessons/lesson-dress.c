#include "ui/lessons/lesson-dress.h"

#include "ui/common/actions.h"
#include "ui/common/overlay-switches.h"

#define FATE_MAP "fate-map"

/* Every page's template has the same names for these parts. The geometry page has no switches. */
static gpointer
find_part (GtkWidget *tree, const char *id)
{
  gpointer part = NULL;

  if (g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (tree)), id) == 0)
    return tree;
  for (GtkWidget *child = gtk_widget_get_first_child (tree); child != NULL && part == NULL;
       child = gtk_widget_get_next_sibling (child))
    part = find_part (child, id);
  return part;
}

static GActionGroup *
get_actions (CaromPage *page)
{
  return CAROM_PAGE_GET_IFACE (page)->get_parts (page).page;
}

void
carom_page_set_view (CaromPage *page, const CaromLessonView *view)
{
  CaromOverlaySwitches *switches = find_part (GTK_WIDGET (page), "overlay_switches");

  if (switches != NULL)
    carom_overlay_switches_set (switches, view->overlays);
  if (g_action_group_has_action (get_actions (page), FATE_MAP))
    g_action_group_change_action_state (get_actions (page), FATE_MAP,
                                        g_variant_new_boolean (view->shows_fates));
  gtk_stack_set_visible_child_name (find_part (GTK_WIDGET (page), "details"), view->tab);
}

CaromLessonView
carom_page_get_view (CaromPage *page)
{
  CaromOverlaySwitches *switches = find_part (GTK_WIDGET (page), "overlay_switches");

  return (CaromLessonView){
    .overlays = switches != NULL ? carom_overlay_switches_get (switches) : 0,
    .tab = gtk_stack_get_visible_child_name (find_part (GTK_WIDGET (page), "details")),
    .shows_fates = g_action_group_has_action (get_actions (page), FATE_MAP) &&
                   carom_action_is_on (get_actions (page), FATE_MAP),
  };
}
