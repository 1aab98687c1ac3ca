/* What is said about an arena, what is asked, and the figures that it opens. */

#include "core/arena/story.h"
#include "core/arena/sums.h"
#include "core/predict/predict-arena.h"
#include "tests/support/arenas.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

static char *
tell_all (const CaromCursor *cursor)
{
  const CaromArenaAccount account = carom_arena_account_read (cursor, 0);
  g_auto (CaromNarration) narration = carom_arena_narrate (&account);
  g_autoptr (CaromWorking) working =
      carom_arena_work (&account, CAROM_ARENA_SUMS_BOUNCE | CAROM_ARENA_SUMS_LOOK);
  g_autoptr (GString) text = g_string_new (narration.sentence);

  for (guint i = 0; i < working->n_steps; i++)
    g_string_append_printf (text, "\n%s\n%s", working->steps[i].title, working->steps[i].formula);
  return carom_inked_to_plain (text->str);
}

static CaromMistake
judge (const CaromArenaAccount *account, const char *text)
{
  return carom_arena_judge (account, (CaromReply){ text }, NULL);
}

static void
test_a_bounce_is_asked_and_then_told (void)
{
  g_autoptr (CaromSimulation) arena = carom_sample_arena ("20,0,20,99", "10,50,30", "", 64);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);

  while (cursor->step.line != CAROM_ARENA_LINE_CROSS)
    carom_cursor_run_step (cursor);

  const CaromArenaAccount account = carom_arena_account_read (cursor, 0);
  g_auto (CaromPrompt) prompt = carom_arena_ask (&account);
  g_autofree char *before = tell_all (cursor);

  carom_assert_contains (prompt.text, "heads 30° into a wall that lies at 90°");
  carom_assert_contains (before, "Ends of the step: −1 and +1, on opposite sides");
  g_assert_null (strstr (before, "150"));
  g_assert_cmpint (judge (&account, "150°"), ==, CAROM_MISTAKE_NONE);
  g_assert_cmpint (judge (&account, "-210"), ==, CAROM_MISTAKE_NONE);
  g_assert_cmpint (judge (&account, "210"), ==, CAROM_MISTAKE_Y_FLIPPED);

  carom_cursor_run_step (cursor);

  g_autofree char *after = tell_all (cursor);

  carom_assert_contains (after, "from 30° to 150°");
  carom_assert_contains (after, "2 × 90° − 30° =\u00a0150°");
}

static void
test_a_look_is_told_a_test_at_a_time (void)
{
  static const char *const sentences[] = { "Is it in the cone?", "Is a wall in the way?",
                                           "wall 1 hides it" };
  g_autoptr (CaromSimulation) arena =
      carom_sample_arena ("110,90,110,110", "129,100,0", "100,100,0,90,50,turn 0", 1);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);

  while (cursor->step.line != CAROM_ARENA_LINE_MOVE)
    carom_cursor_run_step (cursor);
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      carom_cursor_run_step (cursor);

      g_autofree char *text = tell_all (cursor);

      carom_assert_contains (text, sentences[i]);
      carom_assert_contains (text, "The distance is 30, no more than 50.");
      g_assert_cmpint (strstr (text, "the ball is −1 and +1") != NULL, ==, i >= 1);
      g_assert_cmpint (strstr (text, "Hidden by wall 1") != NULL, ==, i == 2);
    }
}

static void
assert_figure_agrees (const CaromArenaAccount *account, CaromArenaTest test)
{
  g_autoptr (CaromFigure) figure = carom_arena_account_to_figure (account, test);
  const CaromVertex at[] = { carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1),
                             carom_figure_get_point (figure, 2),
                             carom_figure_get_point (figure, 3) };

  if (test == CAROM_ARENA_TEST_CONE)
    {
      const CaromCone cone = carom_cone_test (at[0], at[1], at[2], at[3]);

      g_assert_cmpmem (&cone, sizeof cone, &account->cone, sizeof account->cone);
      return;
    }

  const CaromLatticeCrossing *own =
      test == CAROM_ARENA_TEST_STEP ? &account->crossing : &account->blocking;
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, at[0], at[1], at[2], at[3]);
  g_assert_cmpint (crossing.meeting, !=, CAROM_MEETING_APART);
  g_assert_cmpint (crossing.meeting, ==, own->meeting);
  g_assert_cmpmem (crossing.signs, sizeof crossing.signs, own->signs, sizeof own->signs);
}

static void
test_figures_have_the_same_signs (void)
{
  g_autoptr (CaromScene) scene = carom_sample_example ("gallery");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (carom_scene_get_simulation (scene));
  guint counts[CAROM_N_ARENA_TESTS] = { 0 };

  for (; cursor->moment.frame < 400; carom_cursor_run_step (cursor))
    {
      const CaromArenaAccount account = carom_arena_account_read (cursor, cursor->step.actor);

      for (CaromArenaTest test = 0; test < CAROM_N_ARENA_TESTS; test++)
        if (carom_arena_account_has_test (&account, test))
          {
            assert_figure_agrees (&account, test);
            counts[test]++;
          }
    }
  for (CaromArenaTest test = 0; test < CAROM_N_ARENA_TESTS; test++)
    g_assert_cmpuint (counts[test], >, 0);
}

static void
test_a_figure_has_few_digits (void)
{
  g_autoptr (CaromSimulation) arena = carom_sample_arena ("20,0,20,99", "10,50,30", "", 4);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (arena);

  carom_sample_run_to_event (cursor, CAROM_ARENA_EVENT_BOUNCE);

  const CaromArenaAccount account = carom_arena_account_read (cursor, 0);
  g_autoptr (CaromFigure) figure = carom_arena_account_to_figure (&account, CAROM_ARENA_TEST_STEP);
  g_autofree char *numbers = carom_figure_format (figure);

  g_assert_cmpstr (numbers, ==, "20 0 20 99 16.9 54 20.4 56");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/arena-words/a-bounce-is-asked-and-then-told",
                   test_a_bounce_is_asked_and_then_told);
  g_test_add_func ("/arena-words/a-look-is-told-a-test-at-a-time",
                   test_a_look_is_told_a_test_at_a_time);
  g_test_add_func ("/arena-words/figures-have-the-same-signs", test_figures_have_the_same_signs);
  g_test_add_func ("/arena-words/a-figure-has-few-digits", test_a_figure_has_few_digits);
  return g_test_run ();
}
