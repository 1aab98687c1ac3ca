/* Walks every lesson step and page, on the smallest screens and in each language, and fails on
 * whatever legibility.h finds. A path is /LANGUAGE/SETTING/ROUTE, as /de/presented/02-probes. */

#include "core/catalog/examples.h"
#include "core/lessons/lesson-course.h"
#include "tests/ui/routes.h"

static const Language languages[] = {
  { "en", "C.UTF-8" },
  { "de", "de_DE.UTF-8" },
  { "es", "es_ES.UTF-8" },
};

static const Setting settings[] = {
  { "plain", { LEAST_WIDTH, LEAST_HEIGHT, 11 } },
  { "presented", { 1024, 768, 16 }, .presents = TRUE },
};

typedef struct
{
  const Language *language;
  const Setting *setting;
  void (*follow) (Walk *walk, const char *subject);
  const char *subject;
} Route;

static void
test_route (gconstpointer data)
{
  const Route *route = data;
  Walk walk;

  walk_begin (&walk, route->language, route->setting);
  route->follow (&walk, route->subject);
  walk_end (&walk);
}

static void
add_route (Route route, const char *group, void (*follow) (Walk *, const char *),
           const char *subject)
{
  g_autofree char *path =
      g_strdup_printf ("/%s/%s/%s%s", route.language->name, route.setting->name, group, subject);

  route.follow = follow;
  route.subject = g_intern_string (subject);
  g_test_add_data_func_full (path, g_memdup2 (&route, sizeof route), test_route, g_free);
}

static void
add_routes (Route route)
{
  static const char *const pages[] = { "bounce", "geometry", "ship", "asteroid", "gallery" };
  g_auto (GStrv) lessons = carom_course_list ();

  for (char **name = lessons; *name != NULL; name++)
    add_route (route, "", walk_lesson, *name);
  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    add_route (route, "examples/", walk_example, example->name);
  add_route (route, "editing/", walk_editing, "outside-corner");
  add_route (route, "editing/", walk_arena, "gallery");
  add_route (route, "program/", walk_program, "outside-corner");
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    add_route (route, "figures/", walk_figure, carom_figure_kind_get_name (kind));
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    add_route (route, "controls/", walk_controls, pages[i]);
  add_route (route, "windows/", walk_course, "course");
  if (route.setting->presents)
    return;

  add_route (route, "windows/", walk_lesson_editor, "lesson-editor");
  add_route (route, "windows/", walk_recovery, "recovery");
  add_route (route, "windows/", walk_gif, "gif");
  add_route (route, "windows/", walk_new_maze, "new-maze");
  add_route (route, "windows/", walk_image_import, "image-import");
  add_route (route, "windows/", walk_worksheets, "worksheets");
  add_route (route, "windows/", walk_set_homework, "set-homework");
  add_route (route, "windows/", walk_homework, "homework");
  add_route (route, "windows/", walk_marks, "marks");
  add_route (route, "windows/", walk_manual, "manual");
  add_route (route, "windows/", walk_shortcuts, "shortcuts");
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    for (guint j = 0; j < G_N_ELEMENTS (settings); j++)
      add_routes ((Route){ &languages[i], &settings[j] });
  return g_test_run ();
}
