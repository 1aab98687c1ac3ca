/* A lesson that is read has steps that open, and comes back the same from its own file. */

#include "core/lessons/lesson-file.h"
#include "tests/fuzz/target.h"

static gboolean
check (const char *text)
{
  GError *error = NULL;
  g_autoptr (CaromLesson) lesson = carom_lesson_parse (text, &error);
  if (!carom_fuzz_check_outcome (lesson != NULL, &error))
    return FALSE;

  g_autofree char *written = carom_lesson_format (lesson);
  g_autoptr (CaromLesson) copy = carom_lesson_parse (written, &error);
  g_assert_no_error (error);
  g_autofree char *rewritten = carom_lesson_format (copy);
  g_assert_cmpstr (rewritten, ==, written);

  g_autoptr (CaromWorkspace) workspace =
      carom_frozen_scene_thaw (carom_lesson_get_step (lesson, lesson->steps->len - 1)->scene);
  g_assert_nonnull (workspace);
  return TRUE;
}

static void
sow (GPtrArray *seeds)
{
  carom_fuzz_sow_files (seeds, "data/lessons", ".lesson");
  carom_fuzz_sow_files (seeds, "tests/data/formats", ".lesson");
}

const CaromFuzzTarget carom_fuzz_lesson = { "lesson", sow, .check_text = check };
