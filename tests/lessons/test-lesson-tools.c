/* Which tools a step shows. */

#include "core/lessons/lesson-file.h"
#include "core/lessons/lesson-view.h"
#include "tests/support/harness.h"

#define GOAL "Goal=never event=fault\n"

typedef struct
{
  const char *name;
  const char *step;
  CaromTools tools;
} Case;

static const Case cases[] = {
  { "only-words", "", CAROM_TOOLS_NONE },
  { "asked-for", "Controls=true", CAROM_TOOLS_SETTINGS },
  { "playing", "Moves=play,frame", CAROM_TOOLS_NONE },
  { "stepping", "Moves=sub-step,event,breakpoint",
    CAROM_TOOLS_LINES | CAROM_TOOLS_EVENTS | CAROM_TOOLS_HITS },
  { "mending-the-table", GOAL "MayChange=table", CAROM_TOOLS_NONE },
  { "moving-balls", GOAL "MayChange=table, Balls", CAROM_TOOLS_DRAWING },
  { "slowing-down", GOAL "MayChange=speed", CAROM_TOOLS_SETTINGS },
  { "anything-goes", GOAL, CAROM_TOOLS_DRAWING | CAROM_TOOLS_SETTINGS },
  { "dragging-points", "Figure=lor 0 0 4 2 1 3\nGoal=figure zero", CAROM_TOOLS_NONE },
};

static void
test_case (gconstpointer data)
{
  const Case *wanted = data;
  g_autofree char *text =
      g_strconcat ("[Carom Lesson]\nVersion=1\nTitle=\n[Step 1]\nText=\n", wanted->step, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, &error);

  g_assert_no_error (error);

  const CaromLessonStep *step = carom_lesson_get_step (lesson, 0);
  g_autoptr (CaromWorkspace) workspace = carom_frozen_scene_thaw (step->scene);

  g_assert_cmphex (carom_lesson_step_find_tools (step, workspace), ==, wanted->tools);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/tools", cases, test_case);
  return g_test_run ();
}
