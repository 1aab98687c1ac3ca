#include "core/bounce/story.h"
#include "core/debug/timeline.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#define END CAROM_WHOLE_FRAME

static CaromReading
read_example (const char *name, CaromMoment moment)
{
  g_autoptr (CaromScene) scene = carom_sample_example (name);
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

  carom_timeline_seek (timeline, cursor, moment, CAROM_NO_DEADLINE);
  return carom_reading_new (cursor->state, carom_bounce_get_setup (CAROM_BOUNCE (simulation)), 0);
}

typedef struct
{
  const char *name;
  const char *example;
  CaromMoment moment;
  const char *sentence;
  CaromSeverity severity;
} Telling;

/* clang-format off */
static const Telling tellings[] = {
  { "start", "one-floor", { 0, END }, "Ball 1 starts at (4, 5), heading right-down." },
  { "free", "one-floor", { 1, END }, "is free, so it carries on right-down" },
  { "move", "one-floor", { 5, 1 }, "moved right-down to (9, 10)" },
  { "detect", "one-floor", { 5, 2 }, "under ball 1 is a wall" },
  { "clear-probe", "one-floor", { 5, 4 }, "p2 is clear, so the mask stays 1" },
  { "set-probe", "one-floor", { 5, 6 }, "p4 is on a wall, so the mask gains 8 and is now 9" },
  { "look-up", "one-floor", { 5, 7 }, "row 9 and the direction picks column 6, which holds 4: right-up" },
  { "bounce", "one-floor", { 5, END }, "met a floor while heading right-down, so it turns right-up" },
  { "empty-cell", "outside-corner", { 4, 7 }, "row 8 and the direction picks column 6, which holds 0" },
  { "four-way-free", "four-way", { 1, END }, "All four probes are clear" },
  { "four-way-look-up", "four-way", { 8, 6 }, "row 2 and the direction picks column 1, which holds 4: down" },
  { "four-way-bounce", "four-way", { 8, END }, "met a top-left slope while heading left, so it turns down" },
  { "tunnel", "tunnel", { 2, END }, "slipped through or into a wall", CAROM_SEVERITY_WARNING },
  { "no-rule", "outside-corner", { 4, END }, "met an outside corner", CAROM_SEVERITY_FAULT },
  { "buried", "buried", { 3, END }, "is buried", CAROM_SEVERITY_FAULT },
  { "escaped", "one-floor", { 16, END }, "left the maze at (20, -1)", CAROM_SEVERITY_FAULT },
};
/* clang-format on */

static void
test_narration (gconstpointer data)
{
  const Telling *telling = data;
  const CaromReading reading = read_example (telling->example, telling->moment);
  g_auto (CaromNarration) narration = carom_reading_narrate (&reading);

  carom_assert_contains (narration.sentence, telling->sentence);
  g_assert_cmpint (narration.line, ==,
                   telling->moment.frame > 0 ? (int) reading.line : CAROM_NO_LINE);
  g_assert_cmpint (narration.severity, ==, telling->severity);
}

static void
test_sums (void)
{
  static const char *const sums[CAROM_N_MASKS] = {
    [0] = "0", [4] = "4", [9] = "8 + 1 = 9", [15] = "8 + 4 + 2 + 1 = 15"
  };

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    if (sums[mask] != NULL)
      {
        g_autofree char *sum = carom_reading_format_sum (&(CaromReading){ .mask = mask });
        g_assert_cmpstr (sum, ==, sums[mask]);
      }
}

typedef struct
{
  const char *name;
  guint frame;
  const char *look_up; /* NULL if there was none. */
  const char *summary;
  const char *description;
} Caption;

static const Caption captions[] = {
  { "one-floor", 5, "table[9][6] = 4", "mask 9, right-down → right-up",
    "p3 is clear. Probe p4 is on a wall. The mask is 9. The mask picks row 9" },
  { "four-way", 8, "table[2][1] = 4", "mask 2, left → down",
    "p1 is clear. Probe p2 is on a wall." },
  { "buried", 3, "table[15][5] = 0", "mask 15, right", "no rule" },
  { "tunnel", 2, NULL, "right, at (14, 7)", "Probe p1" },
};

static void
test_captions (gconstpointer data)
{
  const Caption *caption = data;
  const CaromReading reading =
      read_example (caption->name, carom_moment_after_frame (caption->frame));
  g_autofree char *look_up = reading.has_cell ? carom_reading_format_look_up (&reading) : NULL;
  g_autofree char *summary = carom_move_summarize (&reading.move);
  g_autofree char *description = carom_reading_describe (&reading);

  g_assert_cmpstr (look_up, ==, caption->look_up);
  g_assert_cmpstr (summary, ==, caption->summary);
  carom_assert_contains (description, caption->description);
}

static void
assert_every_ball_is_told (const CaromCursor *cursor)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (cursor->simulation));

  for (guint ball = 0; ball < setup->starts->len; ball++)
    {
      const CaromReading reading = carom_reading_new (cursor->state, setup, ball);
      g_auto (CaromNarration) narration = carom_reading_narrate (&reading);

      g_assert_true (g_str_has_suffix (narration.sentence, "."));
      g_assert_null (strstr (narration.sentence, "(null)"));
      if (ball == cursor->step.actor)
        {
          g_assert_cmpint (narration.line, ==, cursor->step.line);
          g_assert_cmpuint (reading.event, ==, cursor->step.event);
        }
    }
}

static void
test_every_moment_has_a_sentence (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (CaromSimulation) simulation = carom_sample_random_bounce (rand);
      g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);

      for (; cursor->moment.frame < 4; carom_cursor_run_step (cursor))
        assert_every_ball_is_told (cursor);
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/story/narration", tellings, test_narration);
  g_test_add_func ("/story/sums", test_sums);
  carom_test_add_cases ("/story/captions", captions, test_captions);
  g_test_add_func ("/story/every-moment-has-a-sentence", test_every_moment_has_a_sentence);
  return g_test_run ();
}
