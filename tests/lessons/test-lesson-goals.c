#include "core/lessons/goal.h"
#include "core/lessons/lesson-file.h"
#include "tests/support/harness.h"

#define CORNER "Example=outside-corner\n"
#define TRY(group) "[Step 1 Solution: " group "]\n"
#define REPAIR \
  "Figure=cross 2 6 8 3 4 2 6 7\nGoal=figure no-wrong-case\nMayChange=program\nTab=code\n[Step 1: Figures]\nProgramCross=cross-article\n"
#define SLIP_PAST \
  "Example=slip-past\nGoal=reach event=escaped and sightings=0\nMayChange=headings\n"
#define MOVE(figure) "[Step 1 Solution]\nFigure=" figure "\n"

/* The attempt is the step's solution if it has one, or else its scene. */
typedef struct
{
  const char *name;
  const char *step;
  const char *shortfall; /* NULL if the goal is met. */
} Attempt;

static const Attempt attempts[] = {
  { "fault", CORNER "Goal=never event=fault", "frame 4 (Ball 1: No rule)" },
  { "wrong-bounce", "Example=one-floor\nGoal=never event=bounce and not to=up",
    "In frame 5, ball 1 should not turn from “right-down” to “right-up”." },
  { "before-fault", CORNER "Goal=never event=fault\nFrames=3", NULL },
  { "last-frame", CORNER "Goal=reach mask=8\nFrames=4", NULL },
  { "too-late", CORNER "Goal=reach mask=8\nFrames=3", "end of frame 3" },
  { "near-miss", "Example=ship\nGoal=reach heading=1 and speed>=24\nFrames=50",
    "“Heading” stays at 0, but it must be 1." },
  { "nearest-miss", "Example=one-floor\nGoal=reach y>=99\nFrames=9", "In frame 5, " },
  { "too-slow", "Example=ship\nGoal=reach heading=0 and speed>=25\nFrames=50",
    "In frame 43, “Speed” was 24, but it must be at least 25." },
  { "y-turned-round", "Figure=lor 0 0 4 2 1 3\nGoal=figure zero\n" TRY ("Geometry") "YUp=true",
    "the other way" },
  { "no-event", CORNER "Goal=never x>7", "in frame 2." },
  { "unusual-rule",
    CORNER "Goal=never event=fault\nFrames=9\nMayChange=table\n" TRY (
        "Eight-way Table") "8=0,0,0,0,0,3,0,0",
    NULL },
  { "moved-ball", CORNER "Goal=never event=fault\nMayChange=table\n" TRY ("Balls") "1=15,5,right",
    "Leave the balls" },
  { "slowed", "Example=buried\nGoal=never event=fault\nMayChange=sweep\n" TRY ("Bounce") "Speed=1",
    "Leave the speed" },
  { "fewer-balls", "Goal=never event=fault\n[Step 1 Solution]\nExample=four-way", "Taking balls" },
  { "other-scene", CORNER "Goal=reach mask=8\n[Step 1 Solution]\nExample=ship", "Restart" },
  { "seen", "Example=slip-past\nGoal=never event=seen", "(Ball 1: Seen)" },
  { "slipped-past", SLIP_PAST TRY ("Arena Balls") "1=28,96,321", NULL },
  { "put-at-the-door", SLIP_PAST TRY ("Arena Balls") "1=240,96,0", "Leave the balls’ places" },
  { "guard-turned-away", SLIP_PAST TRY ("Arena Guards") "1=128,164,90,50,170,turn 0",
    "Leave the guards" },
  { "wall-moved", SLIP_PAST TRY ("Arena Walls") "6=80,150,176,150", "Leave the walls" },
  { "fates", CORNER "Goal=all-loop", "458 starts" },
  { "own-rule", CORNER "Goal=all-loop\nMayChange=program\n" TRY ("Bounce") "Program=no-table",
    NULL },
  { "own-rule-unasked", CORNER "Goal=all-loop\n" TRY ("Bounce") "Program=no-table",
    "Leave the code" },
  { "own-rule-still-freezes",
    "Example=no-table\nGoal=all-loop\nMayChange=program\n" TRY ("Bounce") "Program=eight-way",
    "458 starts" },
  { "doing-nothing",
    CORNER "Goal=all-loop\nMayChange=program\n" TRY ("Bounce") "Program=", "must go straight on" },
  { "dithering", CORNER "Goal=all-loop\nMayChange=program\n" TRY ("Bounce") "Program=x = x ~ 1",
    "must go straight on" },
  { "looking-ahead", "Example=two-probes\nGoal=all-loop", NULL },
  { "spinning",
    CORNER "Goal=never event=fault\nMayChange=program\n" TRY (
        "Bounce") "Program=direction = direction % 8 + 1",
    "must go straight on" },
  { "a-variable-moved",
    "Example=no-table\nGoal=reach d=8\nMayChange=program\n" TRY ("Bounce") "Program=d = 8", NULL },
  { "a-variable-gone",
    "Example=no-table\nGoal=reach d=8\nMayChange=program\n" TRY ("Bounce") "Program=none",
    "keep those names" },
  { "all-wall",
    CORNER "Goal=all-loop\n" TRY ("Carom") "Version=1\nSimulation=bounce\n" TRY (
        "Maze") "Width=1\nHeight=1\n0000=#",
    "no free pixel" },
  { "exact-result", "Figure=map 0 0.1 1 0 3\nGoal=figure result=0.3", NULL },
  { "no-result", "Figure=map 1 1 1 0 3\nGoal=figure result=0", "divide" },
  { "nearest-degree", "Figure=heading 0 0 1000 -1\nGoal=figure result=0", NULL },
  { "every-fact", "Figure=cone 4 5 10 2 10 8 9 5\nGoal=figure inside wide", "Inside" },
  { "wide", "Figure=cone 4 5 10 8 10 2 4 1\nGoal=figure Inside  wide", NULL },
  { "flat", "Figure=triangle 1 6 3 5 7 3 11 1\nGoal=figure flat outside article-wrong", NULL },
  { "no-overflow", "Figure=lor 0 0 4 2 1 3\nGoal=figure fixed-wrong", "gets this case right" },
  { "doubles", "Figure=lor 0 0 0.1 0.3 0.3 0.9\nGoal=figure zero doubles-wrong", NULL },
  { "moved-point",
    "Figure=lor 0 0 4 2 1 3\nGoal=figure zero\nMayChange=px,py\n" MOVE ("lor 0 0 1 3 1 3"),
    "Leave bx" },
  { "wrong-cases", REPAIR, "536 cases are wrong. Try A (0, 0), B (2, 0), C (1, 0), D (3, 0)." },
  { "repaired", REPAIR TRY ("Figures") "ProgramCross=cross\ncross=0 0 2 0 1 0 3 0", NULL },
  { "failing-case", REPAIR TRY ("Figures") "ProgramCross=a=1\\nreturn a",
    "fails at line 2. Try A" },
  { "unfinished-code", REPAIR TRY ("Figures") "ProgramCross=cross\nProgramCrossDraft=if",
    "mistake" },
  { "wrong-number",
    "Figure=map 0 1 2 3 4\nGoal=figure no-wrong-case\n[Step 1: Figures]\nProgramMap=return x2",
    "Try x₁ = 1, x₂ = 4" },
  { "fixed-code",
    "Figure=lor 0 0 4 2 2 1\nGoal=figure zero\nMayChange=px\n" TRY (
        "Figures") "ProgramLor=return 0",
    "Leave the code" },
};

static void
test_attempt (gconstpointer data)
{
  const Attempt *attempt = data;
  g_autofree char *text =
      g_strconcat ("[Carom Lesson]\nVersion=1\nTitle=\n[Step 1]\nText=\n", attempt->step, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, &error);

  g_assert_no_error (error);

  const CaromLessonStep *step = carom_lesson_get_step (lesson, 0);
  g_autoptr (CaromGoal) goal = carom_goal_new (step, NULL);
  g_autoptr (CaromWorkspace) workspace =
      carom_frozen_scene_thaw (step->solution != NULL ? step->solution : step->scene);
  g_autofree char *shortfall = carom_goal_find_shortfall (goal, workspace, NULL);

  if (attempt->shortfall != NULL)
    carom_assert_contains (shortfall, attempt->shortfall);
  else
    g_assert_cmpstr (shortfall, ==, NULL);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/goal", attempts, test_attempt);
  return g_test_run ();
}
