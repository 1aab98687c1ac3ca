/* Walks every lesson step and page, on the smallest screens and in each language, and fails on
 * whatever legibility.h finds. A path is /LANGUAGE/SETTING/ROUTE, as /de/presented/02-probes. */

#include "core/catalog/examples.h"
#include "core/figures/presets.h"
#include "core/lessons/lesson-course.h"
#include "tests/ui/walk-editing.h"
#include "tests/ui/walk.h"
#include "ui/common/quiz.h"
#include "ui/lessons/lesson-panel.h"

/* No step takes this many presses of a clicker. */
#define MAX_MOVES 30
/* Enough to be asked and told each part of a prediction. */
#define N_PREDICTING_MOVES 6
/* It is a number, and no question's answer. */
#define WRONG_NUMBER "9876"

static const Language languages[] = {
  { "en", "C.UTF-8" },
  { "de", "de_DE.UTF-8" },
  { "es", "es_ES.UTF-8" },
};

static const Setting settings[] = {
  { "plain", { LEAST_WIDTH, LEAST_HEIGHT, 11 } },
  { "presented", { 1024, 768, 16 }, .presents = TRUE },
};

static gboolean
is_field_in (GtkWidget *widget, gconstpointer type)
{
  return GTK_IS_TEXT (widget) && gtk_widget_get_ancestor (widget, *(const GType *) type) != NULL;
}

/* FALSE if no widget of @type shows a field. */
static gboolean
type_wrong_number (GType type)
{
  GtkWidget *field = search (is_field_in, &type);

  if (field == NULL)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (field), WRONG_NUMBER);
  g_signal_emit_by_name (field, "activate");
  return TRUE;
}

/* --- Lessons --- */

static gboolean
is_choice (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text) &&
         gtk_widget_get_ancestor (widget, CAROM_TYPE_LESSON_PANEL) != NULL &&
         gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL;
}

static void
try_wrongly (const CaromLessonStep *step)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);

  if (carom_lesson_step_has (step, CAROM_LESSON_GOAL))
    g_assert_true (walk_try ("lesson.check"));
  else if (choices[0] == NULL)
    g_assert_true (type_wrong_number (CAROM_TYPE_LESSON_PANEL));
  else
    {
      GtkWidget *label =
          search (is_choice, choices[g_str_equal (step->values[CAROM_LESSON_ANSWER], "1")]);

      g_assert_nonnull (label);
      g_signal_emit_by_name (gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON), "clicked");
    }
}

static void
walk_step (Walk *walk, const CaromLessonStep *step)
{
  walk_look (walk, "opened");
  g_assert_true (shows (step->values[CAROM_LESSON_TEXT]));
  if (carom_lesson_step_has_task (step))
    {
      try_wrongly (step);
      walk_look (walk, "wrong");
    }
  if (carom_lesson_step_has (step, CAROM_LESSON_HINT) && walk_try ("lesson.hint"))
    walk_look (walk, "hint");

  /* What a clicker does before it goes on to the next step. The last move reveals the answer. */
  for (int move = 1; walk_try ("page.reveal") || walk_try ("lesson.reveal"); move++)
    {
      g_assert_cmpint (move, <, MAX_MOVES);
      walk_look (walk, "move");
    }
  if (carom_lesson_step_has_solution (step))
    g_assert_true (shows (step->values[CAROM_LESSON_EXPLANATION]));
}

static void
walk_lesson (Walk *walk, const char *name)
{
  g_autoptr (CaromLesson) lesson = carom_course_load (name);

  activate ("lessons.start", name);
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_assert_true (i == 0 || walk_try ("lesson.next"));
      walk_enter (walk, "step-%u", i + 1);
      walk_step (walk, carom_lesson_get_step (lesson, i));
    }

  walk_enter (walk, "with-all-tools");
  g_assert_true (walk_try ("win.all-tools"));
  walk_look (walk, "last-step");
}

/* --- Pages --- */

static gboolean
is_details (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_STACK (widget) &&
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), "details") == 0;
}

static void
walk_tabs (Walk *walk)
{
  GtkStack *stack = GTK_STACK (search (is_details, NULL));

  if (stack == NULL)
    return;

  g_autoptr (GListModel) tabs = G_LIST_MODEL (gtk_stack_get_pages (stack));
  GtkWidget *first = gtk_stack_get_visible_child (stack);

  for (guint i = 0; i < g_list_model_get_n_items (tabs); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (tabs, i);
      GtkStackPage *tab = GTK_STACK_PAGE (item);
      GtkWidget *child = gtk_stack_page_get_child (tab);

      if (child == first || !gtk_stack_page_get_visible (tab) || !gtk_widget_get_visible (child))
        continue;

      gtk_stack_set_visible_child (stack, child);
      walk_enter (walk, "tab-%s", gtk_stack_page_get_name (tab));
      walk_look (walk, "opened");
    }
  gtk_stack_set_visible_child (stack, first);
}

static void
walk_predicting (Walk *walk)
{
  walk_enter (walk, "predicting");
  g_assert_true (walk_try ("win.predict"));
  walk_look (walk, "opened");
  for (int move = 0; move < N_PREDICTING_MOVES; move++)
    {
      if (type_wrong_number (CAROM_TYPE_QUIZ))
        walk_look (walk, "wrong");
      g_assert_true (walk_try ("win.forward"));
      walk_look (walk, "move");
    }
  g_assert_true (walk_try ("win.predict"));
}

static void
walk_all_tools (Walk *walk)
{
  if (!walk->setting->presents)
    return;

  walk_enter (walk, "with-all-tools");
  g_assert_true (walk_try ("win.all-tools"));
  walk_look (walk, "opened");
  g_assert_true (walk_try ("win.all-tools"));
}

static void
walk_example (Walk *walk, const char *name)
{
  static const char *const moves[] = { "debug.next-event", "debug.next-sub-step", "debug.play" };

  activate ("files.example", name);
  walk_enter (walk, "page");
  walk_look (walk, "opened");
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (walk_try (moves[i]))
      walk_look (walk, "%s", moves[i]);

  walk_tabs (walk);
  walk_all_tools (walk);
  walk_predicting (walk);
}

static void
walk_figure (Walk *walk, const char *name)
{
  CaromFigureKind kind = 0;

  g_assert_true (carom_figure_kind_from_name (name, &kind));
  carom_pages_turn_to (carom_window_get_pages (walk->fixture.window), G_TYPE_NONE);
  carom_figure_store_turn_to (carom_workspace_get_figures (get_workspace (&walk->fixture)), kind);
  walk_enter (walk, "page");
  walk_look (walk, "opened");
  walk_tabs (walk);
  walk_all_tools (walk);
  walk_predicting (walk);

  walk_enter (walk, "cases");
  for (int i = 0; carom_presets_get (kind)[i].title != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("page.preset(%d)", i);

      g_assert_true (walk_try (action));
      walk_look (walk, "case");
    }
}

/* --- The paths --- */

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
  g_auto (GStrv) lessons = carom_course_list ();

  for (char **name = lessons; *name != NULL; name++)
    add_route (route, "", walk_lesson, *name);
  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    add_route (route, "examples/", walk_example, example->name);
  add_route (route, "editing/", walk_editing, "outside-corner");
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    add_route (route, "figures/", walk_figure, carom_figure_kind_get_name (kind));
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
