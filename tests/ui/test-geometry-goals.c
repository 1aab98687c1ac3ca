/* Each goal of the geometry lessons can be met with what its step shows, in the smallest window. */

#include "core/figures/handles.h"
#include "core/lessons/lesson-course.h"
#include "tests/ui/fixture.h"
#include "ui/geometry/figure-view.h"

#define MAX_PRESSES 40

typedef struct
{
  guint handle;
  CaromSpot to;
} Move;

typedef struct
{
  const char *lesson;
  guint id; /* The step's Id in its file. */
  guint n_moves;
  Move moves[2];
  const char *field; /* If the goal is beyond the picture, the first field to type in. */
  const char *numbers[5];
} Goal;

static const Goal goals[] = {
  { "06-map", 3, .field = "x₂", { "-40" } },
  { "06-map", 4, 1, { { 0, { 100, 0 } } } },
  { "07-left-or-right", 3, 1, { { 2, { 6, 4 } } } },
  { "08-headings", 3, 1, { { 1, { 1, 6 } } } },
  { "08-headings", 4, 1, { { 3, { 5, 0 } } } },
  { "09-cones-and-triangles", 2, 1, { { 3, { 1, 5 } } } },
  { "09-cones-and-triangles", 4, 1, { { 3, { 3, 4 } } } },
  { "10-crossing", 3, 1, { { 3, { 6, 4 } } } },
  { "10-crossing", 4, 2, { { 2, { 4, 5 } }, { 3, { 10, 2 } } } },
  { "11-rounding", 3, .field = "Bx", { "900", "800", "700", "100" } },
};

static CaromSpot
get_spot (const Fixture *fixture, guint handle)
{
  return carom_handle_locate (
      carom_figure_store_get_open (carom_workspace_get_figures (get_workspace (fixture))), handle);
}

static void
move_by_mouse (const Fixture *fixture, Move move)
{
  CaromFigureView *view = CAROM_FIGURE_VIEW (find_by_type (CAROM_TYPE_FIGURE_VIEW));

  drag (find ("Figure"), carom_figure_view_locate (view, get_spot (fixture, move.handle)),
        carom_figure_view_locate (view, move.to));
}

static void
tab_to (GtkWidget *widget)
{
  for (int n = 0; n == 0 || !(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN);
       n++)
    {
      g_assert_cmpint (n, <, MAX_PRESSES);
      press ("Tab");
    }
}

static void
move_by_keys (const Fixture *fixture, Move move)
{
  const CaromFigure *figure =
      carom_figure_store_get_open (carom_workspace_get_figures (get_workspace (fixture)));
  const gboolean is_point = move.handle < carom_figure_get_n_points (figure);

  gtk_window_set_focus (GTK_WINDOW (fixture->window), NULL);
  tab_to (find ("Figure"));
  for (guint i = 0; i < move.handle; i++)
    press ("Tab");

  for (int n = 0;; n++)
    {
      const CaromSpot at = get_spot (fixture, move.handle);

      if (hypot (at.x - move.to.x, at.y - move.to.y) < 1e-9)
        return;

      g_assert_cmpint (n, <, MAX_PRESSES);
      if (!is_point || at.x < move.to.x)
        press ("Right");
      else if (at.x > move.to.x)
        press ("Left");
      else
        press (at.y < move.to.y ? "Down" : "Up");
    }
}

static void
type_numbers (const Goal *goal)
{
  tab_to (find (goal->field));
  for (const char *const *number = goal->numbers; *number != NULL; number++)
    {
      type (*number);
      press ("Tab");
    }
}

static void
meet_goals (const Fixture *fixture, void (*move) (const Fixture *, Move))
{
  guint step = 0;

  click ("Geometry");
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 960, 540);
  await (gtk_widget_get_height (GTK_WIDGET (fixture->window)) <= 540);
  for (const Goal *goal = goals; goal < goals + G_N_ELEMENTS (goals); goal++)
    {
      g_test_message ("%s, step %u", goal->lesson, goal->id);
      if (goal == goals || !g_str_equal (goal->lesson, goal[-1].lesson))
        {
          activate ("lessons.start", goal->lesson);
          step = 0;
        }

      g_autoptr (CaromLesson) lesson = carom_course_load (goal->lesson);
      const guint wanted = carom_lesson_find_slot (lesson, goal->id - 1);

      skip_steps (wanted - step);
      step = wanted;

      g_assert_false (shows ("Special Cases") || shows ("Correct."));
      if (goal->field != NULL)
        type_numbers (goal);
      for (guint i = 0; i < goal->n_moves; i++)
        move (fixture, goal->moves[i]);
      activate ("lesson.check", NULL);
      await (shows ("Correct."));
    }
}

static void
test_by_mouse (Fixture *fixture, gconstpointer data)
{
  meet_goals (fixture, move_by_mouse);
}

static void
test_by_keys (Fixture *fixture, gconstpointer data)
{
  meet_goals (fixture, move_by_keys);
}

int
main (int argc, char **argv)
{
  start_application (&argc, &argv);
  add_window_test ("/geometry-goals/by-mouse", NULL, test_by_mouse);
  add_window_test ("/geometry-goals/by-keys", NULL, test_by_keys);
  return g_test_run ();
}
