#include "app/lessons/reviewer.h"

/* A review that takes longer than this says that it is under way. */
#define PATIENCE_MILLISECONDS 400

typedef struct
{
  CaromLesson *lesson;
  guint index;
  CaromStepState state;
  char *sentence;
} Review;

static void
run_review (gpointer work, GCancellable *cancellable)
{
  Review *review = work;

  review->sentence = carom_lesson_step_review (
      carom_lesson_get_step (review->lesson, review->index), &review->state, cancellable);
}

static void
finish_review (gpointer owner, gpointer work)
{
  CaromReviewer *self = owner;
  const Review *review = work;

  g_clear_handle_id (&self->patience, g_source_remove);
  carom_lesson_editor_show_review (self->editor, review->state, review->sentence);
}

static void
free_review (gpointer work)
{
  g_autofree Review *review = work;

  carom_lesson_unref (review->lesson);
  g_free (review->sentence);
}

static void
on_review_slow (gpointer data)
{
  CaromReviewer *self = data;

  self->patience = 0;
  carom_lesson_editor_show_checking (self->editor);
}

void
carom_reviewer_cancel (CaromReviewer *self)
{
  carom_job_cancel (&self->job);
  g_clear_handle_id (&self->patience, g_source_remove);
}

void
carom_reviewer_start (CaromReviewer *self, CaromLesson *lesson, guint index)
{
  static const CaromJobKind kind = { run_review, finish_review, free_review };
  const Review review = { carom_lesson_ref (lesson), index };

  carom_job_start (&self->job, &kind, self, g_memdup2 (&review, sizeof review));
  if (self->patience == 0)
    self->patience = g_timeout_add_once (PATIENCE_MILLISECONDS, on_review_slow, self);
}
