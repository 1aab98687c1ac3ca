#include "app/lessons/lesson-document.h"

#include "core/lessons/lesson-file.h"
#include "core/lessons/lesson-history.h"
#include "core/lessons/step-review.h"

#include <glib/gi18n.h>

static char *
format (gpointer history)
{
  return carom_lesson_format (carom_lesson_history_get_lesson (history));
}

static gboolean
check (const char *text, GError **error)
{
  g_autoptr (CaromLesson) lesson = carom_lesson_parse_unfinished (text, error);

  return lesson != NULL && carom_lesson_check_finished (lesson, error);
}

static gboolean
is_modified (gpointer history)
{
  return carom_lesson_history_is_modified (history);
}

static void
mark_saved (gpointer history)
{
  carom_lesson_history_mark_saved (history);
}

static char *
dup_title (gpointer history)
{
  const char *title = carom_lesson_history_get_lesson (history)->title;

  return g_strdup (*title != '\0' ? title : _ ("My Lesson"));
}

const CaromDocumentKind carom_lesson_document = {
  .work_kind = CAROM_WORK_LESSON,
  .suffix = ".lesson",
  .save_title = N_ ("Save Lesson"),
  .save_failure = N_ ("Could Not Save the Lesson"),
  .format = format,
  .check = check,
  .is_modified = is_modified,
  .mark_saved = mark_saved,
  .dup_title = dup_title,
};
