#include "core/debug/timeline.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

#define PAST_DEADLINE 0

static void
seek_at_random (const CaromRecording *recording, CaromTimeline *timeline, gint64 deadline)
{
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);

  for (int round = 0; round < 400; round++)
    {
      const CaromCursor *expected =
          carom_recording_get (recording, carom_recording_pick (recording));

      /* Now and then a seek is given up half way, as when the user changes their mind. */
      if (round % 7 != 0)
        {
          while (!carom_timeline_seek (timeline, cursor, expected->moment, deadline))
            g_assert_true (carom_moment_is_before (cursor->moment, expected->moment));
          carom_assert_same_cursor (cursor, expected);
        }
      else
        carom_timeline_seek (timeline, cursor, expected->moment, PAST_DEADLINE);
    }
}

static void
test_seek (const CaromRecording *recording)
{
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);

  seek_at_random (recording, timeline, CAROM_NO_DEADLINE);
}

static void
test_seek_thinned (const CaromRecording *recording)
{
  for (guint max_keyframes = 2; max_keyframes <= 5; max_keyframes++)
    {
      g_autoptr (CaromTimeline) timeline =
          carom_timeline_new_with_limit (recording->simulation, max_keyframes);

      seek_at_random (recording, timeline, CAROM_NO_DEADLINE);
    }
}

static void
test_seek_in_slices (const CaromRecording *recording)
{
  g_autoptr (CaromTimeline) timeline = carom_timeline_new_with_limit (recording->simulation, 2);

  seek_at_random (recording, timeline, PAST_DEADLINE);
}

/* Random seeks seldom land on a keyframe's edge; this meets every one, in both roles. */
static void
test_walk_there_and_back (const CaromRecording *recording)
{
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);

  for (guint i = 1; i < recording->moments->len; i++)
    carom_timeline_step (timeline, cursor);
  g_assert_cmpuint (carom_timeline_get_horizon (timeline), ==, CAROM_SUBJECT_FRAMES);

  for (guint i = recording->moments->len; i-- > 0;)
    {
      const CaromCursor *expected = carom_recording_get (recording, i);

      g_assert_true (carom_timeline_seek (timeline, cursor, expected->moment, CAROM_NO_DEADLINE));
      carom_assert_same_cursor (cursor, expected);
    }
}

static void
test_events_of_frames (const CaromRecording *recording)
{
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);
  CaromEventSet so_far = 0;

  carom_timeline_seek (timeline, cursor, carom_moment_after_frame (CAROM_SUBJECT_FRAMES),
                       CAROM_NO_DEADLINE);
  for (guint i = 0; i < recording->moments->len; i++)
    {
      const CaromCursor *expected = carom_recording_get (recording, i);
      const guint frame = expected->moment.frame;

      if (!carom_moment_is_whole (expected->moment))
        continue;
      so_far |= expected->frame_events;
      g_assert_cmphex (carom_timeline_get_events (timeline, frame, frame), ==,
                       expected->frame_events);
      g_assert_cmphex (carom_timeline_get_events (timeline, 0, frame), ==, so_far);
    }
  g_assert_cmphex (carom_timeline_get_events (timeline, 0, 2 * CAROM_SUBJECT_FRAMES), ==, so_far);
}

static void
test_locate_event (const CaromRecording *recording)
{
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromCursor) scratch = carom_cursor_new (recording->simulation);

  carom_timeline_seek (timeline, scratch, carom_moment_after_frame (CAROM_SUBJECT_FRAMES),
                       CAROM_NO_DEADLINE);
  for (guint i = recording->moments->len; i-- > 0;)
    {
      const CaromCursor *expected = carom_recording_get (recording, i);

      if (expected->step.event != CAROM_NO_EVENT)
        g_assert_cmpuint (carom_timeline_locate_event (timeline, scratch, expected->n_events - 1,
                                                       CAROM_NO_DEADLINE),
                          ==, expected->moment.frame);
    }
}

static void
test_second_visit_takes_one_slice (void)
{
  const CaromMoment far = carom_moment_after_frame (100000);
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) first = carom_cursor_new (simulation);
  g_autoptr (CaromCursor) second = carom_cursor_new (simulation);

  carom_timeline_seek (timeline, first, far, CAROM_NO_DEADLINE);
  g_assert_true (carom_timeline_seek (timeline, second, far, PAST_DEADLINE));
  carom_assert_same_cursor (second, first);
}

static void
test_step_past_the_last_is_the_whole_frame (void)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  carom_timeline_seek (timeline, cursor, (CaromMoment){ 5, 9999 }, CAROM_NO_DEADLINE);
  carom_assert_moment (cursor->moment, carom_moment_after_frame (5));
}

static void
test_missed_deadline_stops_after_some_progress (void)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  g_assert_false (
      carom_timeline_seek (timeline, cursor, carom_moment_after_frame (100000), PAST_DEADLINE));
  g_assert_cmpuint (cursor->moment.frame, >, 0);
  g_assert_cmpuint (cursor->moment.frame, <, 10000);
}

static void
test_keyframes_stay_within_their_limit (void)
{
  const guint n_frames = 100000;
  const guint max_keyframes = 8;
  g_autoptr (CaromSimulation) simulation = carom_sample_six_balls (CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new_with_limit (simulation, max_keyframes);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  const gsize size_with_one_keyframe = carom_timeline_get_size (timeline);

  carom_timeline_seek (timeline, cursor, carom_moment_after_frame (n_frames), CAROM_NO_DEADLINE);
  g_assert_cmpuint (carom_timeline_get_size (timeline), <=,
                    n_frames + max_keyframes * size_with_one_keyframe);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_for_subjects ("/timeline/seek", test_seek);
  carom_test_add_for_subjects ("/timeline/seek-thinned", test_seek_thinned);
  carom_test_add_for_subjects ("/timeline/seek-in-slices", test_seek_in_slices);
  carom_test_add_for_subjects ("/timeline/walk-there-and-back", test_walk_there_and_back);
  carom_test_add_for_subjects ("/timeline/events-of-frames", test_events_of_frames);
  carom_test_add_for_subjects ("/timeline/locate-event", test_locate_event);
  g_test_add_func ("/timeline/second-visit-takes-one-slice", test_second_visit_takes_one_slice);
  g_test_add_func ("/timeline/step-past-the-last-is-the-whole-frame",
                   test_step_past_the_last_is_the_whole_frame);
  g_test_add_func ("/timeline/missed-deadline-stops-after-some-progress",
                   test_missed_deadline_stops_after_some_progress);
  g_test_add_func ("/timeline/keyframes-stay-within-their-limit",
                   test_keyframes_stay_within_their_limit);
  return g_test_run ();
}
