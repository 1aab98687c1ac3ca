/* A program as the bounce rule: its events, its steps, its limits and its scene file. */

#include "core/bounce/custom/custom-reading.h"
#include "core/bounce/fates.h"
#include "core/bounce/story.h"
#include "core/catalog/scene-file.h"
#include "core/debug/debugger.h"
#include "tests/edit/setups.h"
#include "tests/support/harness.h"

#define MOVE "x = x + dx[direction] * speed\ny = y + dy[direction] * speed\n"

/* The ball is just above the floor, and heading into it. */
static CaromSimulation *
simulate (const char *source)
{
  return carom_sample_with_program (CAROM_SIMULATION (carom_floor_bounce ("3,3,right-down")),
                                    source);
}

static const CaromBounceSetup *
get_setup (CaromSimulation *simulation)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (simulation));
}

static CaromReading
read_ball (const CaromCursor *cursor, guint ball)
{
  return carom_reading_new (cursor->state, get_setup (cursor->simulation), ball);
}

typedef struct
{
  const char *name;
  const char *source;
  CaromBounceEvent event;
  int x, y;
  const char *words;
} Case;

static const Case cases[] = {
  { "stays", "", CAROM_BOUNCE_EVENT_NONE, 3, 3, "still heading right-down" },
  { "leaps", "x = 9.0", CAROM_BOUNCE_EVENT_NONE, 9, 3, "at (9, 3)" },
  { "turns", "direction = 2", CAROM_BOUNCE_EVENT_BOUNCE, 3, 3, "turned it left-up" },
  { "only-reads", "a = table[9][6]", CAROM_BOUNCE_EVENT_BOUNCE, 3, 3, "read the table" },
  { "enters-the-wall", MOVE, CAROM_BOUNCE_EVENT_TUNNEL, 4, 4, "ran into a wall" },
  { "leaps-into-the-wall", "y = 5", CAROM_BOUNCE_EVENT_NONE, 3, 5, "at (3, 5)" },
  { "stops", "direction = 0", CAROM_BOUNCE_EVENT_NO_RULE, 3, 3, "set direction to 0" },
  { "last-row-counts", "direction = table[1][1] + table[15][1]", CAROM_BOUNCE_EVENT_BURIED, 3, 3,
    "row 15" },
  { "a-row-alone-counts", "a = table[1][1] row = table[15] direction = 0",
    CAROM_BOUNCE_EVENT_BURIED, 3, 3, "row 15" },
  { "a-row-alone-is-no-bounce", "row = table[9]", CAROM_BOUNCE_EVENT_NONE, 3, 3, "still heading" },
  { "escapes-before-it-stops", "x = -1 direction = 0", CAROM_BOUNCE_EVENT_ESCAPED, -1, 3,
    "out of the maze" },
  { "escapes-far", "x = 1e300", CAROM_BOUNCE_EVENT_ESCAPED, G_MAXINT, 3, "out of the maze" },
  { "a-fraction", "x = x / 2\ny = y + 1", CAROM_BOUNCE_EVENT_ERROR, 3, 3,
    "line 1. x must end as a whole number, but it is 1.5" },
  { "a-text", MOVE "y = '4'", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "line 3. y must" },
  { "not-a-number", "x = 0/0", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "it is nan" },
  { "no-direction", "direction = nil", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "it is nil" },
  { "direction-9", "x = -1 direction = 9", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "0 to 8, but it is 9" },
  { "row-16", MOVE "a = table[16][1]", CAROM_BOUNCE_EVENT_ERROR, 3, 3,
    "line 3. The table has no row 16" },
  { "column-0", "a = table[0][0]", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "no column 0" },
  { "changes-the-table", "table[9][6] = 1", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "not change them" },
  { "changes-a-step", "dx[1] = 1", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "not change them" },
  { "calls-a-step", "x = dx(1)", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "“dx” is a table" },
  { "adds-to-a-text", "print('x is ' + x)", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "write .. instead" },
  { "probes-between-pixels", "wall(x / 2, y)", CAROM_BOUNCE_EVENT_ERROR, 3, 3, "given 1.5 and 3" },
  { "probes-far-outside", "if wall(1 << 40, 4) or wall(-1, 4) then x = 0 end",
    CAROM_BOUNCE_EVENT_NONE, 3, 3, "at (3, 3)" },
  { "lists-the-steps", "x = #dx for d, step in ipairs(dy) do y = d - 8 end",
    CAROM_BOUNCE_EVENT_NONE, 8, 0, "at (8, 0)" },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autoptr (CaromSimulation) simulation = simulate (wanted->source);
  const CaromMove move = carom_custom_rule_move (get_setup (simulation),
                                                 (CaromStart){ 3, 3, CAROM_DIRECTION_RIGHT_DOWN })
                             .move;
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  g_assert_cmpint (move.event, ==, wanted->event);
  g_assert_cmpint (move.x, ==, wanted->x);
  g_assert_cmpint (move.y, ==, wanted->y);

  carom_cursor_run_frame (cursor);

  const CaromReading reading = read_ball (cursor, 0);
  g_auto (CaromNarration) narration = carom_reading_narrate (&reading);

  carom_assert_contains (narration.sentence, wanted->words);
}

/* The ball goes right twice, jumps back, rises and then stays, all without an event. */
static void
test_trail_bends_with_the_path (void)
{
  g_autoptr (CaromSimulation) simulation =
      simulate ("if y == 3 and x < 7 then x = x + 2 elseif y == 3 then x, y = 5, 2 else y = 0 end");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  const CaromBall *ball = ((const CaromBounceState *) cursor->state)->balls;
  const CaromCorner corners[] = { { 5, 2 }, { 7, 3 }, { 3, 3 } };

  for (int i = 0; i < 6; i++)
    carom_cursor_run_frame (cursor);
  g_assert_cmpuint (cursor->n_events, ==, 0);
  g_assert_cmpmem (ball->corners, ball->n_corners * sizeof *corners, corners, sizeof corners);
}

static void
test_lists_only_the_first_probes (void)
{
  g_autoptr (CaromSimulation) simulation = simulate ("for i = 1, 300 do wall(i, 0) end x = 4");
  const CaromStart start = { 3, 3, CAROM_DIRECTION_RIGHT };
  g_autoptr (GArray) probes = carom_custom_rule_list_probes (get_setup (simulation), start);

  g_assert_cmpuint (probes->len, ==, CAROM_MAX_LISTED_PROBES);
  g_assert_cmpint (g_array_index (probes, CaromProbe, probes->len - 1).x, ==, probes->len);
  g_assert_cmpint (carom_custom_rule_move (get_setup (simulation), start).move.x, ==, 4);
}

static void
test_steps_reveal_the_move (void)
{
  g_autoptr (CaromSimulation) simulation = simulate ("eight-way");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (GString) seen = g_string_new (NULL);

  do
    {
      carom_cursor_run_step (cursor);

      const CaromReading reading = read_ball (cursor, 0);
      g_autoptr (GArray) probes = carom_reading_list_probes (&reading);

      g_string_append_printf (seen, "%d,%d:%u%s ", reading.move.x, reading.move.y, probes->len,
                              reading.has_cell ? "c" : "");
    }
  while (!cursor->step.ends_move);
  g_assert_cmpstr (seen->str, ==, "3,3:0 4,3:0 4,4:0 4,4:1 4,4:1 4,4:2 4,4:3 4,4:4 4,4:5 4,4:5c ");
}

static void
test_another_column (void)
{
  g_autoptr (CaromSimulation) simulation = simulate ("direction = table[9][7]");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  carom_cursor_run_frame (cursor);
  g_assert_cmpint (read_ball (cursor, 0).column, ==, CAROM_DIRECTION_DOWN);
  g_assert_cmpuint (((CaromBounceState *) cursor->state)->uses.counts[9][CAROM_DIRECTION_DOWN - 1],
                    ==, 1);
}

static void
test_failing_starts (void)
{
  g_autoptr (CaromSimulation) simulation =
      simulate ("x = x + 1\nif x == 5 and y == 2 then x = nil end");
  g_autoptr (CaromFates) fates = carom_fates_new (get_setup (simulation), NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (carom_fates_count (fates, CAROM_ALL_DIRECTIONS, CAROM_FATE_ERROR), ==, 40);
  g_assert_null (carom_fates_new_unless_failing (get_setup (simulation), NULL, &error));
  carom_assert_contains (error->message, "0,2,left, the program fails at line 2: x must");
}

static void
test_limits_on_a_frame (void)
{
  g_autoptr (CaromScene) scene =
      carom_scene_of (CAROM_BOUNCE (simulate ("for i = 1, 99000 do end")));
  g_autoptr (GRand) rand = carom_test_rand_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (carom_edit_scatter (scene, 199, rand, NULL));

  g_autoptr (CaromCursor) cursor = carom_cursor_new (carom_scene_get_simulation (scene));

  carom_cursor_run_frame (cursor);

  const CaromReading last = read_ball (cursor, 199);
  g_auto (CaromNarration) narration = carom_reading_narrate (&last);

  g_assert_cmpint (read_ball (cursor, 99).event, ==, CAROM_BOUNCE_EVENT_NONE);
  carom_assert_contains (narration.sentence, "10,000,000 instructions in a frame");

  CaromBounceSetup setup = *carom_scene_get_setup (scene);

  setup.sweep = TRUE;
  setup.speed = 51;
  g_assert_false (carom_edit_setup (scene, &setup, &error));
  carom_assert_contains (error->message, "10,200 times");
}

static CaromWorkspace *
save_and_open (CaromScene *scene, const char *excerpt)
{
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);
  g_autofree char *text = carom_workspace_format (workspace);
  g_autoptr (GError) error = NULL;
  CaromWorkspace *copy = carom_workspace_parse (text, &error);

  g_assert_no_error (error);
  carom_assert_contains (text, excerpt);
  g_assert_true (carom_bounce_setup_equal (
      carom_scene_get_setup (scene), carom_scene_get_setup (carom_workspace_get_scene (copy))));
  return copy;
}

static void
test_scene_file (void)
{
  static const char *const sources[] = { "", "return",
                                         "  x = x -- ä; [Maze]\n\n\tprint('\\\\n') \n ", "\n" };
  g_autoptr (CaromScene) scene = carom_scene_of (carom_floor_bounce ("3,3,right-down"));

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (CaromProgram) program = carom_program_parse (sources[i], NULL);

      g_assert_true (carom_edit_program (scene, program, i % 2 == 0 ? " if x:\n" : NULL, NULL));
      g_object_unref (save_and_open (scene, "Version=2"));
    }
  carom_edit_program (scene, NULL, NULL, NULL);
  g_object_unref (save_and_open (scene, "Version=1"));
  carom_scene_undo (scene);
  g_assert_cmpstr (carom_custom_rule_get_program (carom_scene_get_setup (scene)->rule)->source, ==,
                   "\n");
}

static void
test_breakpoints_outlive_the_program (void)
{
  g_autoptr (CaromScene) scene = carom_scene_of (CAROM_BOUNCE (simulate ("near = wall(x, y + 1)")));
  g_autoptr (CaromDebugger) debugger = carom_debugger_new (scene);

  g_assert_true (carom_scene_add_breakpoint (scene, "near=true", TRUE, NULL));
  carom_edit_program (scene, NULL, NULL, NULL);
  g_assert_true (carom_scene_breakpoint_sleeps (scene, 0));
  g_object_unref (save_and_open (scene, "Version=1"));
  g_assert_true (carom_scene_add_breakpoint (scene, "event=tunnel", FALSE, NULL));
  g_object_unref (save_and_open (scene, "[Breakpoints]\n1=off: event=tunnel"));

  carom_scene_undo (scene);
  carom_debugger_step (debugger, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD);
  while (carom_debugger_get_activity (debugger) != CAROM_PAUSED)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (carom_debugger_get_hit (debugger), ==, "near=true");
}

static void
edit_program (CaromScene *scene, const char *source)
{
  g_autoptr (CaromProgram) program = carom_program_new (source, NULL, NULL);

  g_assert_true (carom_edit_program (scene, program, NULL, NULL));
}

static void
assert_breakpoints (CaromScene *scene, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < carom_scene_get_n_breakpoints (scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (scene, i);
      guint index = 0;

      g_assert_true (carom_scene_find_breakpoint (scene, breakpoint->condition, &index));
      g_assert_cmpuint (index, ==, i);
      g_string_append_printf (found, breakpoint->enabled ? "[%s]" : "(%s)", breakpoint->condition);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_breakpoints_follow_their_lines (void)
{
  static const char *const conditions[] = { "line=1", "line=2", "line=3", "Line = 4 and spline=3" };
  g_autoptr (CaromScene) scene =
      carom_scene_of (CAROM_BOUNCE (simulate ("spline = 3\nb = 2\nc = 3\nd = 4\n")));
  g_autoptr (CaromDebugger) debugger = carom_debugger_new (scene);

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    g_assert_true (carom_scene_add_breakpoint (scene, conditions[i], i >= 2, NULL));

  edit_program (scene, "spline = 3\nb = 5\n\ne = 6\nc = 3\nd = 4");
  assert_breakpoints (scene, "(line=1)(line=2)[line=5][Line = 6 and spline=3]");
  carom_debugger_step (debugger, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD);
  while (carom_debugger_get_activity (debugger) != CAROM_PAUSED)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (carom_debugger_get_hit (debugger), ==, "line=5");

  carom_scene_undo (scene);
  assert_breakpoints (scene, "(line=1)(line=2)[line=3][Line = 4 and spline=3]");

  /* The last line is gone, so its breakpoint only sleeps. */
  edit_program (scene, "spline = 3\nb = 2\nc = 3\n");
  carom_scene_undo (scene);
  assert_breakpoints (scene, "(line=1)(line=2)[line=3][Line = 4 and spline=3]");

  edit_program (scene, "spline = 3\nd = 4\n");
  assert_breakpoints (scene, "(line=1)[line=2][Line = 2 and spline=3]");
}

static void
test_four_ways_land_unseen (void)
{
  g_autoptr (CaromMaze) maze = carom_sample_maze ("...\n.#.\n...\n");
  const CaromTable table = carom_table_printed (CAROM_FOUR_WAYS);

  g_assert_cmpint (carom_move_ball (maze, &table, 0, 1, CAROM_DIRECTION_RIGHT, 1).event, ==,
                   CAROM_BOUNCE_EVENT_TUNNEL);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/custom-rule/move", cases, test_case);
  g_test_add_func ("/custom-rule/steps-reveal-the-move", test_steps_reveal_the_move);
  g_test_add_func ("/custom-rule/trail-bends-with-the-path", test_trail_bends_with_the_path);
  g_test_add_func ("/custom-rule/lists-only-the-first-probes", test_lists_only_the_first_probes);
  g_test_add_func ("/custom-rule/another-column", test_another_column);
  g_test_add_func ("/custom-rule/failing-starts", test_failing_starts);
  g_test_add_func ("/custom-rule/limits-on-a-frame", test_limits_on_a_frame);
  g_test_add_func ("/custom-rule/scene-file", test_scene_file);
  g_test_add_func ("/custom-rule/breakpoints-outlive-the-program",
                   test_breakpoints_outlive_the_program);
  g_test_add_func ("/custom-rule/breakpoints-follow-their-lines",
                   test_breakpoints_follow_their_lines);
  g_test_add_func ("/custom-rule/four-ways-land-unseen", test_four_ways_land_unseen);
  return g_test_run ();
}
