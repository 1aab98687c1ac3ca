#include "core/debug/search.h"
#include "tests/support/harness.h"
#include "tests/support/subjects.h"

/* For each recorded moment, whether the watch hits it in a straight run. */
static gboolean *
mark_hits (const CaromRecording *recording, CaromWatch *watch)
{
  gboolean *is_hit = g_new0 (gboolean, recording->moments->len);

  for (guint i = 1; i < recording->moments->len; i++)
    {
      const CaromCursor *before = carom_recording_get (recording, i - 1);

      if (watch != NULL && carom_moment_is_whole (before->moment))
        carom_watch_begin_frame (watch, before);
      is_hit[i] =
          watch == NULL || carom_watch_check (watch, carom_recording_get (recording, i)) != NULL;
    }
  return is_hit;
}

static const CaromCursor *
scan (const CaromRecording *recording, const gboolean *is_hit, guint origin, CaromSense sense,
      guint limit_frame)
{
  for (int i = (int) origin + sense; i >= 0 && i < (int) recording->moments->len; i += sense)
    {
      const CaromCursor *cursor = carom_recording_get (recording, i);

      if (sense == CAROM_FORWARD ? cursor->moment.frame > limit_frame
                                 : cursor->moment.frame < limit_frame)
        break;
      if (is_hit[i])
        return cursor;
    }
  return NULL;
}

static guint
pick_limit (const CaromRecording *recording, guint frame, CaromSense sense)
{
  const int furthest = sense == CAROM_FORWARD ? CAROM_SUBJECT_FRAMES : 0;
  const int near = (int) frame + sense * g_rand_int_range (recording->rand, 0, 20);

  return g_rand_boolean (recording->rand) ? furthest : CLAMP (near, 0, CAROM_SUBJECT_FRAMES);
}

static void
search_at_random (const CaromRecording *recording, CaromWatch *watch, CaromSense sense,
                  gint64 deadline)
{
  g_autofree gboolean *is_hit = mark_hits (recording, watch);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (recording->simulation);
  g_autoptr (CaromCursor) scratch = carom_cursor_new (recording->simulation);

  /* The first search starts at frame 0, with nothing recorded yet. */
  for (guint round = 0, origin = 0; round < 20; round++, origin = carom_recording_pick (recording))
    {
      const CaromMoment moment = carom_recording_get (recording, origin)->moment;
      const guint limit = pick_limit (recording, moment.frame, sense);
      const CaromCursor *expected = scan (recording, is_hit, origin, sense, limit);
      g_autoptr (CaromSearch) search = carom_search_new (watch, moment, sense, limit);

      while (!carom_search_run (search, timeline, scratch, deadline))
        g_assert_null (carom_search_get_hit (search));

      const CaromHit *hit = carom_search_get_hit (search);
      g_assert_cmpint (hit != NULL, ==, expected != NULL);
      if (hit != NULL && expected != NULL)
        carom_assert_moment (hit->moment, expected->moment);
    }
}

static void
search_for_each_condition (const CaromRecording *recording, CaromSense sense, gint64 deadline)
{
  search_at_random (recording, NULL, sense, deadline);
  for (const char *const *text = recording->subject->conditions; *text != NULL; text++)
    {
      g_autoptr (CaromWatch) watch = carom_watch_new (recording->simulation);

      carom_watch_add (watch, *text);
      search_at_random (recording, watch, sense, deadline);
    }
}

static void
test_forward (const CaromRecording *recording)
{
  search_for_each_condition (recording, CAROM_FORWARD, CAROM_NO_DEADLINE);
}

static void
test_backward (const CaromRecording *recording)
{
  search_for_each_condition (recording, CAROM_BACKWARD, CAROM_NO_DEADLINE);
}

static void
test_in_slices (const CaromRecording *recording)
{
  const gint64 past_deadline = 0;

  search_for_each_condition (recording, CAROM_FORWARD, past_deadline);
  search_for_each_condition (recording, CAROM_BACKWARD, past_deadline);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_for_subjects ("/search/forward", test_forward);
  carom_test_add_for_subjects ("/search/backward", test_backward);
  carom_test_add_for_subjects ("/search/in-slices", test_in_slices);
  return g_test_run ();
}
