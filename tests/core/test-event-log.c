#include "core/debug/event-log.h"
#include "tests/support/harness.h"
#include "tests/support/subjects.h"

static GPtrArray *
list_events (const CaromRecording *recording)
{
  GPtrArray *events = g_ptr_array_new ();

  for (guint i = 0; i < recording->moments->len; i++)
    if (carom_recording_get (recording, i)->step.event != CAROM_NO_EVENT)
      g_ptr_array_add (events, g_ptr_array_index (recording->moments, i));
  return events;
}

static void
assert_event (const CaromEvent *event, const CaromCursor *expected)
{
  g_autofree char *summary = carom_cursor_summarize (expected);

  g_assert_nonnull (event);
  carom_assert_moment (event->moment, expected->moment);
  g_assert_cmpuint (event->actor, ==, expected->step.actor);
  g_assert_cmpuint (event->event, ==, expected->step.event);
  g_assert_cmpstr (event->summary, ==, summary);
}

static void
test_any_order (const CaromRecording *recording)
{
  g_autoptr (GPtrArray) events = list_events (recording);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new_with_limit (recording->simulation, 5);
  g_autoptr (CaromEventLog) log = carom_event_log_new (recording->simulation, timeline);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);

  carom_timeline_seek (timeline, cursor, carom_moment_after_frame (CAROM_SUBJECT_FRAMES),
                       CAROM_NO_DEADLINE);
  for (guint i = 0; i < events->len; i++)
    assert_event (carom_event_log_get (log, i), g_ptr_array_index (events, i));
  for (guint round = 0; round < MIN (events->len, 200); round++)
    {
      const guint i = g_rand_int_range (recording->rand, 0, (int) events->len);

      assert_event (carom_event_log_get (log, i), g_ptr_array_index (events, i));
    }
  g_assert_null (carom_event_log_get (log, events->len));
  g_assert_null (carom_event_log_get (log, events->len + 100000));
}

static void
test_grows_with_the_timeline (const CaromRecording *recording)
{
  g_autoptr (GPtrArray) events = list_events (recording);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromEventLog) log = carom_event_log_new (recording->simulation, timeline);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);
  guint n_read = 0;

  for (guint frame = 0; frame <= CAROM_SUBJECT_FRAMES; frame += 11)
    {
      carom_timeline_seek (timeline, cursor, carom_moment_after_frame (frame), CAROM_NO_DEADLINE);
      for (; n_read < cursor->n_events; n_read++)
        assert_event (carom_event_log_get (log, n_read), g_ptr_array_index (events, n_read));
      g_assert_null (carom_event_log_get (log, n_read));
    }
}

/* A deadline that has passed allows the least work, which must still get there. */
static void
test_loads_in_slices (const CaromRecording *recording)
{
  g_autoptr (GPtrArray) events = list_events (recording);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromEventLog) log = carom_event_log_new (recording->simulation, timeline);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (recording->simulation);

  carom_timeline_seek (timeline, cursor, carom_moment_after_frame (CAROM_SUBJECT_FRAMES),
                       CAROM_NO_DEADLINE);
  g_assert_null (carom_event_log_peek (log, 0));
  g_assert_true (events->len == 0 || !carom_event_log_load (log, events->len - 1, 0));
  for (guint i = events->len; i-- > 0;)
    {
      for (guint n_slices = 0; !carom_event_log_load (log, i, 0); n_slices++)
        g_assert_cmpuint (n_slices, <, (guint64) 3 * CAROM_SUBJECT_FRAMES);
      assert_event (carom_event_log_peek (log, i), g_ptr_array_index (events, i));
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_for_subjects ("/event-log/any-order", test_any_order);
  carom_test_add_for_subjects ("/event-log/grows-with-the-timeline", test_grows_with_the_timeline);
  carom_test_add_for_subjects ("/event-log/loads-in-slices", test_loads_in_slices);
  return g_test_run ();
}
