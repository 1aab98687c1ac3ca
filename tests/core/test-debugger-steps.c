#include "core/base/limits.h"
#include "tests/support/driver.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"
#include "tests/support/subjects.h"

#define END CAROM_WHOLE_FRAME

static CaromDriver *
drive_recording (const CaromRecording *recording)
{
  return carom_driver_new (g_object_ref (recording->simulation));
}

static void
assert_at (const CaromDriver *driver, const CaromRecording *recording, guint index)
{
  const CaromCursor *expected = carom_recording_get (recording, index);

  carom_assert_same_cursor (carom_debugger_get_cursor (driver->debugger), expected);
  carom_assert_moment (carom_scene_get_place (driver->scene).moment, expected->moment);
}

static gboolean
is_stop (const CaromCursor *cursor, CaromStride stride)
{
  if (stride == CAROM_STRIDE_FRAME)
    return carom_moment_is_whole (cursor->moment);
  return stride == CAROM_STRIDE_SUB_STEP || cursor->step.event != CAROM_NO_EVENT;
}

/* Steps through the recording's first stops, and back again. */
static void
walk (const CaromRecording *recording, CaromStride stride)
{
  g_autoptr (CaromDriver) driver = drive_recording (recording);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < recording->moments->len && stops->len < 400; i++)
    if (is_stop (carom_recording_get (recording, i), stride))
      {
        if (i > 0)
          carom_driver_step (driver, stride, CAROM_FORWARD);
        assert_at (driver, recording, i);
        g_array_append_val (stops, i);
      }

  for (guint i = stops->len; i > 1; i--)
    {
      carom_driver_step (driver, stride, CAROM_BACKWARD);
      assert_at (driver, recording, g_array_index (stops, guint, i - 2));
    }
  g_assert_null (driver->notice);
}

static void
test_walk_by_sub_step (const CaromRecording *recording)
{
  walk (recording, CAROM_STRIDE_SUB_STEP);
}

static void
test_walk_by_frame (const CaromRecording *recording)
{
  walk (recording, CAROM_STRIDE_FRAME);
}

static void
test_walk_by_event (const CaromRecording *recording)
{
  walk (recording, CAROM_STRIDE_EVENT);
}

static void
test_go_to (const CaromRecording *recording)
{
  g_autoptr (CaromDriver) driver = drive_recording (recording);

  for (int round = 0; round < 200; round++)
    {
      const guint index = carom_recording_pick (recording);

      carom_driver_go_to (driver, carom_recording_get (recording, index)->moment);
      assert_at (driver, recording, index);
    }
  g_assert_false (carom_scene_is_modified (driver->scene));
}

/* Ball 1 escapes at sub-step 1 of frame 2. Ball 2 bounces at sub-step 8 of frame 3, and escapes at
 * sub-step 1 of frame 8. Ball 3 bounces at sub-step 10 of frame 4. */
#define BALLS "1,0,left 1,1,right-down 10,0,down"
#define NO_SOLO 0

typedef struct
{
  const char *name;
  CaromMoment from;
  CaromStride stride;
  CaromSense sense;
  guint solo_ball;
  const char *breakpoint;
  CaromMoment to;
  guint selected_ball;
  const char *notice;
} Step;

/* clang-format off */
static const Step steps[] = {
  { "frame/back-from-the-start", { 0, END }, CAROM_STRIDE_FRAME, CAROM_BACKWARD, NO_SOLO, NULL, { 0, END }, 1 },
  { "frame/on-from-a-sub-step", { 3, 2 }, CAROM_STRIDE_FRAME, CAROM_FORWARD, NO_SOLO, NULL, { 4, END }, 2 },
  { "frame/back-from-a-sub-step", { 3, 2 }, CAROM_STRIDE_FRAME, CAROM_BACKWARD, NO_SOLO, NULL, { 2, END }, 2 },
  { "sub-step/selects-its-ball", { 1, 2 }, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD, NO_SOLO, NULL, { 1, 3 }, 2 },
  { "sub-step/back-from-the-start", { 0, END }, CAROM_STRIDE_SUB_STEP, CAROM_BACKWARD, NO_SOLO, NULL, { 0, END }, 1, "no earlier sub-step" },
  { "sub-step/solo-on", { 1, 4 }, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD, 2, NULL, { 2, 2 }, 2 },
  { "sub-step/solo-back", { 3, 1 }, CAROM_STRIDE_SUB_STEP, CAROM_BACKWARD, 2, NULL, { 2, 3 }, 2 },
  { "sub-step/solo-back-to-the-start", { 1, 3 }, CAROM_STRIDE_SUB_STEP, CAROM_BACKWARD, 2, NULL, { 0, END }, 2 },
  { "event/selects-its-ball", { 2, END }, CAROM_STRIDE_EVENT, CAROM_FORWARD, NO_SOLO, NULL, { 3, 8 }, 2 },
  { "event/solo-on", { 0, END }, CAROM_STRIDE_EVENT, CAROM_FORWARD, 3, NULL, { 4, 10 }, 3 },
  { "event/solo-back", { 7, END }, CAROM_STRIDE_EVENT, CAROM_BACKWARD, 1, NULL, { 2, 1 }, 1 },
  { "event/none-earlier", { 2, 1 }, CAROM_STRIDE_EVENT, CAROM_BACKWARD, NO_SOLO, NULL, { 2, 1 }, 1, "no earlier event" },
  { "event/none-later", { 20, END }, CAROM_STRIDE_EVENT, CAROM_FORWARD, NO_SOLO, NULL, { 20, END }, 1, "no later event" },
  { "breakpoint/on", { 2, 1 }, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD, NO_SOLO, "event=fault", { 8, 1 }, 2 },
  { "breakpoint/back", { 500, END }, CAROM_STRIDE_BREAKPOINT, CAROM_BACKWARD, NO_SOLO, "mask=9 and from=6", { 3, 7 }, 2 },
  { "breakpoint/ignores-solo", { 0, END }, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD, 3, "line=p1", { 3, 3 }, 2 },
  { "breakpoint/none-earlier", { 5, END }, CAROM_STRIDE_BREAKPOINT, CAROM_BACKWARD, NO_SOLO, "mask=1", { 5, END }, 1, "No breakpoint is hit earlier" },
  { "breakpoint/none-set", { 5, END }, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD, NO_SOLO, NULL, { 5, END }, 1, "No breakpoint is switched on" },
};
/* clang-format on */

static CaromDriver *
drive_three_balls (void)
{
  return carom_driver_new (carom_sample_bounce (CAROM_SAMPLE_FLOOR, BALLS, CAROM_ARTICLE_RULES));
}

static void
test_step (gconstpointer data)
{
  const Step *step = data;
  g_autoptr (CaromDriver) driver = drive_three_balls ();

  carom_driver_go_to (driver, step->from);
  if (step->breakpoint != NULL)
    carom_driver_add_breakpoint (driver, step->breakpoint);
  carom_debugger_set_solo (driver->debugger, step->solo_ball != NO_SOLO);
  if (step->solo_ball != NO_SOLO)
    carom_debugger_select (driver->debugger, step->solo_ball - 1);

  carom_assert_moment (carom_driver_step (driver, step->stride, step->sense), step->to);
  g_assert_cmpuint (carom_debugger_get_selected (driver->debugger) + 1, ==, step->selected_ball);
  g_assert_cmpstr (carom_debugger_get_hit (driver->debugger), ==,
                   step->notice == NULL ? step->breakpoint : NULL);
  if (step->notice != NULL)
    carom_assert_contains (driver->notice, step->notice);
  else
    g_assert_null (driver->notice);
}

static void
test_hit_is_forgotten_on_leaving (void)
{
  g_autoptr (CaromDriver) driver = drive_three_balls ();

  carom_driver_add_breakpoint (driver, "event=bounce");
  carom_driver_step (driver, CAROM_STRIDE_BREAKPOINT, CAROM_FORWARD);
  g_assert_nonnull (carom_debugger_get_hit (driver->debugger));
  carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD);
  g_assert_null (carom_debugger_get_hit (driver->debugger));
}

static void
test_go_back_to (void)
{
  g_autoptr (CaromDriver) driver = drive_three_balls ();

  carom_debugger_go_back_to (driver->debugger, "ball=2 and line=move", (CaromMoment){ 3, 8 });
  carom_driver_arrive (driver);
  carom_assert_moment (carom_driver_get_moment (driver), (CaromMoment){ 3, 1 });
}

static void
test_time_ends_at_the_frame_limit (void)
{
  const CaromMoment last = carom_moment_after_frame (CAROM_MAX_FRAME);
  g_autoptr (CaromDriver) driver =
      carom_driver_new (carom_sample_bounce (".", "", CAROM_ARTICLE_RULES));

  carom_driver_go_to (driver, carom_moment_after_frame (CAROM_MAX_FRAME - 1));
  carom_debugger_play (driver->debugger);
  carom_driver_tick (driver, G_TIME_SPAN_SECOND);
  carom_driver_tick (driver, G_TIME_SPAN_SECOND);
  g_assert_cmpint (carom_debugger_get_activity (driver->debugger), ==, CAROM_PAUSED);

  carom_assert_moment (carom_driver_step (driver, CAROM_STRIDE_FRAME, CAROM_FORWARD), last);
  carom_assert_moment (carom_driver_step (driver, CAROM_STRIDE_SUB_STEP, CAROM_FORWARD), last);
  carom_assert_contains (driver->notice, "no later sub-step");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_for_subjects ("/debugger/walk-by-sub-step", test_walk_by_sub_step);
  carom_test_add_for_subjects ("/debugger/walk-by-frame", test_walk_by_frame);
  carom_test_add_for_subjects ("/debugger/walk-by-event", test_walk_by_event);
  carom_test_add_for_subjects ("/debugger/go-to", test_go_to);
  carom_test_add_cases ("/debugger/step", steps, test_step);
  g_test_add_func ("/debugger/hit-is-forgotten-on-leaving", test_hit_is_forgotten_on_leaving);
  g_test_add_func ("/debugger/go-back-to", test_go_back_to);
  g_test_add_func ("/debugger/time-ends-at-the-frame-limit", test_time_ends_at_the_frame_limit);
  return g_test_run ();
}
