#include "app/lessons/lesson-menu.h"

#include "core/lessons/lesson-course.h"
#include "core/lessons/progress.h"

#include <glib/gi18n.h>

static char *
label_lesson (const char *name, guint number)
{
  guint n_steps = 0;
  g_autofree char *title = carom_course_dup_title (name, &n_steps);
  const CaromProgressRecord record = carom_progress_load (name, n_steps);
  const guint n_done = carom_progress_count_done (&record);

  if (n_done == 0)
    return g_strdup_printf (_ ("%u. %s"), number, title);
  if (n_done == n_steps)
    return g_strdup_printf (_ ("%u. %s ✓"), number, title);
  return g_strdup_printf (_ ("%u. %s (%u of %u)"), number, title, n_done, n_steps);
}

static void
list_course (GtkMenuButton *button, gpointer course)
{
  g_auto (GStrv) names = carom_course_list ();

  g_menu_remove_all (course);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *label = label_lesson (names[i], i + 1);
      g_autofree char *action = g_strconcat ("lessons.start::", names[i], NULL);

      g_menu_append (course, label, action);
    }
}

void
carom_lesson_menu_attach (GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) own = g_menu_new ();
  GMenu *course = g_menu_new ();

  g_menu_append (own, _ ("_Open Lesson…"), "lessons.open");
  g_menu_append (own, _ ("_New Lesson From This View"), "lessons.new");
  g_menu_append (own, _ ("_Forget Progress"), "lessons.forget");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (course));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (own));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  gtk_menu_button_set_create_popup_func (button, list_course, course, g_object_unref);
}
