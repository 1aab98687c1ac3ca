#include "app/lessons/lesson-host.h"

#include "core/lessons/lesson-view.h"

#include <glib/gi18n.h>

void
carom_lesson_host_show_scene (const CaromLessonHost *host, const CaromLessonStep *step,
                              CaromWorkspace *workspace)
{
  CaromPageView view;

  carom_pages_set_workspace (host->pages, workspace);
  /* It fails only if the workspace is on another page than the step's. */
  if (carom_lesson_view_read (&view, step, workspace, NULL))
    carom_pages_impose_view (host->pages, view);
  carom_mode_set_needs (host->mode, carom_lesson_step_find_tools (step, workspace));
}

void
carom_lesson_host_show_place (const CaromLessonHost *host, const CaromLesson *lesson, guint index)
{
  g_autofree char *step = g_strdup_printf (_ ("%u of %u"), index + 1, lesson->steps->len);
  g_autofree char *caption = g_strjoin (" · ", lesson->title, step, NULL);

  gtk_label_set_text (host->caption, caption);
  g_object_set (host->mode, "in-lesson", TRUE, NULL);
}

void
carom_lesson_host_practise (const CaromLessonHost *host, const CaromLessonStep *step)
{
  CaromTopic topic = CAROM_TOPIC_MASK;
  const gboolean practises =
      step != NULL && carom_topic_from_name (step->values[CAROM_LESSON_PRACTICE], &topic);

  g_object_set (host->mode, "practising", practises, NULL);
  if (practises)
    carom_practice_view_start (host->practice, topic);
}

void
carom_lesson_host_predict (const CaromLessonHost *host, const CaromLessonStep *step)
{
  const gboolean predicts = step != NULL && step->predicts;

  g_object_set (host->mode, "predicting", predicts, "asking",
                predicts && carom_lesson_step_has (step, CAROM_LESSON_QUESTION), NULL);
}
