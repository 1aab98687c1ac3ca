#include "core/base/error.h"
#include "core/debug/timeline.h"
#include "core/sim/condition.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

/* In frame 3 ball 2 moves to (4, 4), meets mask 9, and turns from right-down to right-up. */
#define BALLS "1,0,right 1,1,right-down"
#define MOVE 3
#define LOOK_UP 9
#define TURN 10
#define END CAROM_WHOLE_FRAME

typedef struct
{
  const char *name;
  const char *text;
  guint step;
  gboolean holds;
} Question;

static const Question questions[] = {
  { "every-field",
    "frame=3 and ball=2 and x=4 and y=4 and direction=4 and mask=9 and from=6 and to=4 and event=bounce and line=turn",
    TURN, TRUE },
  { "directions-by-name", "from=right-down and to=right-up", TURN, TRUE },
  { "any-letter-case", "BALL=2 And Event=Bounce", TURN, TRUE },
  { "loose-spaces", " \tx  >  3\n", TURN, TRUE },
  { "no-spaces", "!(x<4)&&(y>9||y>-9)", TURN, TRUE },
  { "leading-zero-is-decimal", "mask=09", TURN, TRUE },
  { "and-needs-both", "x=4 and y=5", TURN, FALSE },
  { "or-needs-one", "x=5 or y=5", TURN, FALSE },
  { "and-binds-before-or", "x=4 or x=0 and y=0", TURN, TRUE },
  { "brackets", "(x=4 or x=0) and y=0", TURN, FALSE },
  { "not-binds-first", "not x=0 and y=0", TURN, FALSE },
  { "not-twice", "not not x=4", TURN, TRUE },
  { "any-event", "event=any", TURN, TRUE },
  { "bounce-is-no-fault", "event=fault", TURN, FALSE },
  { "other-event", "event!=tunnel", TURN, TRUE },
  { "other-event-needs-one", "event!=tunnel", MOVE, FALSE },
  { "event-waits-for-the-turn", "event=any", LOOK_UP, FALSE },
  { "direction-waits-for-the-turn", "direction=right-down", LOOK_UP, TRUE },
  { "to-waits-for-the-turn", "to=4 or to!=4", LOOK_UP, FALSE },
  { "mask-at-the-look-up", "mask=9", LOOK_UP, TRUE },
  { "mask-waits-for-the-look-up", "mask=9 or mask!=9", LOOK_UP - 1, FALSE },
  { "no-ball-between-frames", "ball=2 or ball!=2 or x=4 or x!=4", END, FALSE },
  { "not-needs-a-value", "not x=4 or not (x=4 and frame=3) or not (x=4 or frame=0)", END, FALSE },
  { "other-operand-can-decide", "not (x=4 and frame=0) and (x=4 or frame=3)", END, TRUE },
  { "end-of-frame", "line=end and frame=3", END, TRUE },
};

static gboolean
holds_at (const char *text, guint step)
{
  g_autoptr (CaromSimulation) simulation =
      carom_sample_bounce (CAROM_SAMPLE_FLOOR, BALLS, CAROM_ARTICLE_RULES);
  g_autoptr (CaromTimeline) timeline = carom_timeline_new (simulation);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromCondition) condition =
      carom_condition_parse (text, carom_simulation_get_vocabulary (simulation), &error);

  g_assert_no_error (error);
  carom_timeline_seek (timeline, cursor, (CaromMoment){ 3, step }, CAROM_NO_DEADLINE);
  return carom_condition_holds (condition, cursor, &cursor->step);
}

static void
test_question (gconstpointer data)
{
  const Question *question = data;

  g_assert_cmpint (holds_at (question->text, question->step), ==, question->holds);
}

static void
test_comparisons (void)
{
  for (int value = 3; value <= 5; value++)
    {
      const struct
      {
        const char *symbol;
        gboolean holds;
      } comparisons[] = {
        { "=", 4 == value }, { "==", 4 == value }, { "!=", 4 != value }, { "<>", 4 != value },
        { "<", 4 < value },  { "<=", 4 <= value }, { ">", 4 > value },   { ">=", 4 >= value },
      };

      for (guint i = 0; i < G_N_ELEMENTS (comparisons); i++)
        {
          g_autofree char *text = g_strdup_printf ("x%s%d", comparisons[i].symbol, value);

          g_assert_cmpint (holds_at (text, TURN), ==, comparisons[i].holds);
        }
    }
}

typedef struct
{
  const char *name;
  const char *text;
  const char *message;
} Mistake;

static const Mistake mistakes[] = {
  { "empty", "", "ends too soon; expected a field: frame, ball, x, y" },
  { "unknown-field", "speed=3", "Found “speed” but expected a field" },
  { "no-comparison", "x 3", "Found “3” but expected =, !=, <" },
  { "reversed-comparison", "x=>3", "Found “=>”" },
  { "no-value", "x>", "ends too soon; expected a whole number" },
  { "decimal", "x>1.5", "Found “1.5” but expected a whole number" },
  { "huge-number", "x>99999999999999999999", "expected a whole number" },
  { "mask-out-of-range", "mask=16", "from 0 to 15" },
  { "unknown-direction", "from=north", "one of: left, left-up" },
  { "unknown-event", "event=crash", "one of: any, fault, bounce, tunnel" },
  { "numbered-line", "line=2", "one of: end, move" },
  { "ordered-event", "event>bounce", "expected = or !=" },
  { "unclosed-bracket", "(x=1", "expected a closing bracket" },
  { "stray-bracket", "x=1)", "Found “)”" },
  { "no-joiner", "x=1 y=2", "Found “y” but expected “and” or “or”" },
  { "dangling-and", "x=1 and", "ends too soon" },
  { "dangling-not", "x=1 or not", "ends too soon" },
};

static GError *
refuse (const char *text)
{
  g_autoptr (CaromSimulation) simulation = carom_sample_bounce (".", "", CAROM_ARTICLE_RULES);
  GError *error = NULL;

  g_assert_null (
      carom_condition_parse (text, carom_simulation_get_vocabulary (simulation), &error));
  return error;
}

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autoptr (GError) error = refuse (mistake->text);

  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_INVALID);
  carom_assert_contains (error->message, mistake->message);
}

static void
test_length_limit (void)
{
  g_autofree char *text = g_strnfill (100000, '(');
  g_autoptr (GError) error = refuse (text);

  g_assert_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT);
  carom_assert_contains (error->message, "500 characters");
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/condition/holds", questions, test_question);
  g_test_add_func ("/condition/comparisons", test_comparisons);
  carom_test_add_cases ("/condition/mistake", mistakes, test_mistake);
  g_test_add_func ("/condition/length-limit", test_length_limit);
  return g_test_run ();
}
