/* What every simulation promises the debugger. */

#include "core/sim/condition.h"
#include "core/sim/pattern.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

static void
test_frame_equals_its_sub_steps (const CaromRecording *recording)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);

  for (guint i = 1; i < recording->moments->len; i++)
    if (carom_moment_is_whole (carom_recording_get (recording, i)->moment))
      {
        carom_cursor_run_frame (cursor);
        carom_assert_same_cursor (cursor, carom_recording_get (recording, i));
      }
  g_assert_cmpuint (cursor->moment.frame, ==, CAROM_SUBJECT_FRAMES);
}

/* A run of many frames skips the moves far from any wall; the sub-steps ask the rule about all. */
static void
test_many_frames_equal_their_sub_steps (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (CaromSimulation) simulation = carom_sample_random_bounce (rand);
      g_autoptr (CaromCursor) runner = carom_cursor_new (simulation);
      g_autoptr (CaromCursor) stepper = carom_cursor_new (simulation);
      CaromEventSet frame_events[40];
      const guint n_frames = g_rand_int_range (rand, 1, G_N_ELEMENTS (frame_events) + 1);

      carom_cursor_run_frames (runner, n_frames, frame_events);
      for (guint frame = 0; frame < n_frames; frame++)
        {
          carom_cursor_run_step (stepper);
          while (!carom_moment_is_whole (stepper->moment))
            carom_cursor_run_step (stepper);
          g_assert_cmphex (frame_events[frame], ==, stepper->frame_events);
        }
      carom_assert_same_cursor (runner, stepper);
    }
}

static void
test_frame_can_be_finished_from_any_sub_step (const CaromRecording *recording)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);
  guint end = recording->moments->len - 1;

  for (guint i = end; i-- > 0;)
    {
      carom_cursor_assign (cursor, carom_recording_get (recording, i));
      carom_cursor_run_frame (cursor);
      carom_assert_same_cursor (cursor, carom_recording_get (recording, end));
      if (carom_moment_is_whole (carom_recording_get (recording, i)->moment))
        end = i;
    }
}

static gboolean
is_listed (const CaromVocabulary *vocabulary, int line)
{
  for (guint i = 0; i < vocabulary->n_listing_rows; i++)
    if (vocabulary->listing[i].line == line)
      return TRUE;
  return FALSE;
}

static void
test_vocabulary_covers_the_run (const CaromRecording *recording)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (recording->simulation);
  const CaromField *line = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_LINE);
  const CaromField *event = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_EVENT);

  for (CaromFieldRole role = CAROM_FIELD_FRAME; role <= CAROM_FIELD_EVENT; role++)
    g_assert_nonnull (carom_vocabulary_get_field (vocabulary, role));
  for (guint i = 0; i < recording->moments->len; i++)
    {
      const CaromStep *step = &carom_recording_get (recording, i)->step;

      if (carom_field_get_term (line, step->line) == NULL)
        g_assert_true (line->is_numbered && step->line >= line->min && step->line <= line->max);
      g_assert_true (line->is_numbered || is_listed (vocabulary, step->line));
      g_assert_cmpuint (step->event, <, vocabulary->n_events);
      if (step->event != CAROM_NO_EVENT)
        g_assert_nonnull (carom_field_get_term (event, (int) step->event));
    }
  for (const char *const *column = vocabulary->trace_columns; *column != NULL; column++)
    g_assert_nonnull (carom_vocabulary_find_field (vocabulary, *column));
}

static void
assert_parses (const char *text, const CaromVocabulary *vocabulary)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromCondition) condition = carom_condition_parse (text, vocabulary, &error);

  g_assert_no_error (error);
  g_assert_nonnull (condition);
}

static int
pick_value (const CaromField *field, GRand *rand)
{
  return field->max > 0 ? g_rand_int_range (rand, field->min, field->max + 1)
                        : g_rand_int_range (rand, 1, 100);
}

static void
test_ready_made_conditions_parse (const CaromRecording *recording)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (recording->simulation);

  assert_parses (vocabulary->example_condition, vocabulary);
  for (guint round = 0; round < 50 * vocabulary->n_patterns; round++)
    {
      const CaromPattern *pattern = &vocabulary->patterns[round % vocabulary->n_patterns];
      int values[CAROM_PATTERN_MAX_FIELDS] = { 0 };

      for (guint i = 0; i < CAROM_PATTERN_MAX_FIELDS && pattern->fields[i] != NULL; i++)
        values[i] = pick_value (carom_vocabulary_find_field (vocabulary, pattern->fields[i]),
                                recording->rand);

      g_autofree char *condition = carom_pattern_to_condition (pattern, vocabulary, values);
      g_autofree char *title = carom_pattern_describe (condition, vocabulary);
      assert_parses (condition, vocabulary);
      carom_assert_contains (title, pattern->label);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_for_subjects ("/simulation/frame-equals-its-sub-steps",
                               test_frame_equals_its_sub_steps);
  g_test_add_func ("/simulation/many-frames-equal-their-sub-steps",
                   test_many_frames_equal_their_sub_steps);
  carom_test_add_for_subjects ("/simulation/frame-can-be-finished-from-any-sub-step",
                               test_frame_can_be_finished_from_any_sub_step);
  carom_test_add_for_subjects ("/simulation/vocabulary-covers-the-run",
                               test_vocabulary_covers_the_run);
  carom_test_add_for_subjects ("/simulation/ready-made-conditions-parse",
                               test_ready_made_conditions_parse);
  return g_test_run ();
}
