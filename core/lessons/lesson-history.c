#include "core/lessons/lesson-history.h"

/* The oldest changes are forgotten once the mazes that they replaced come to this. */
#define BUDGET ((gsize) 256 << 20)

typedef struct
{
  CaromLesson *lesson;
  CaromLessonPlace from, to; /* Of the change that made it. */
  gsize size;                /* Of the mazes that the change brought. */
} Version;

struct _CaromLessonHistory
{
  GObject parent_instance;

  GArray *versions; /* The oldest first. */
  guint present;
  CaromLessonPlace place;
  guint run;
  CaromLesson *saved;
};

G_DEFINE_FINAL_TYPE (CaromLessonHistory, carom_lesson_history, G_TYPE_OBJECT)

static guint edited_signal;

static Version *
get_version (const CaromLessonHistory *self, guint index)
{
  return &g_array_index (self->versions, Version, index);
}

CaromLesson *
carom_lesson_history_get_lesson (CaromLessonHistory *self)
{
  return get_version (self, self->present)->lesson;
}

CaromLessonPlace
carom_lesson_history_get_place (CaromLessonHistory *self)
{
  return self->place;
}

void
carom_lesson_history_set_place (CaromLessonHistory *self, CaromLessonPlace place)
{
  self->place = place;
  self->run = 0;
}

static gsize
measure_new_maze (const CaromLesson *old, const CaromLesson *lesson, CaromLessonPlace place)
{
  const CaromFrozenScene *scene =
      carom_lesson_get_scene (lesson, 2 * place.step + place.is_solution);

  if (scene == NULL || scene->maze == NULL)
    return 0;
  for (guint i = 0; i < carom_lesson_count_scenes (old); i++)
    if (carom_lesson_get_scene (old, i) != NULL &&
        carom_lesson_get_scene (old, i)->maze == scene->maze)
      return 0;
  return g_bytes_get_size (scene->maze);
}

static void
keep_to_budget (CaromLessonHistory *self)
{
  guint oldest = self->versions->len - 1;

  for (gsize size = 0; oldest > 0 && size <= BUDGET; oldest--)
    size += get_version (self, oldest)->size;
  g_array_remove_range (self->versions, 0, oldest);
}

void
carom_lesson_history_commit (CaromLessonHistory *self, CaromLesson *lesson, CaromLessonPlace place,
                             guint run)
{
  const gboolean goes_on = run != 0 && run == self->run;
  const guint n_kept = self->present + !goes_on;
  const Version version = {
    carom_lesson_ref (lesson),
    self->place,
    place,
    measure_new_maze (get_version (self, n_kept - 1)->lesson, lesson, place),
  };

  g_array_set_size (self->versions, n_kept);
  g_array_append_val (self->versions, version);
  keep_to_budget (self);
  self->present = self->versions->len - 1;
  self->place = place;
  self->run = run;
  g_signal_emit (self, edited_signal, 0);
}

gboolean
carom_lesson_history_can_undo (CaromLessonHistory *self)
{
  return self->present > 0;
}

gboolean
carom_lesson_history_can_redo (CaromLessonHistory *self)
{
  return self->present + 1 < self->versions->len;
}

void
carom_lesson_history_undo (CaromLessonHistory *self)
{
  g_return_if_fail (carom_lesson_history_can_undo (self));

  carom_lesson_history_set_place (self, get_version (self, self->present--)->from);
  g_signal_emit (self, edited_signal, 0);
}

void
carom_lesson_history_redo (CaromLessonHistory *self)
{
  g_return_if_fail (carom_lesson_history_can_redo (self));

  carom_lesson_history_set_place (self, get_version (self, ++self->present)->to);
  g_signal_emit (self, edited_signal, 0);
}

gboolean
carom_lesson_history_is_modified (CaromLessonHistory *self)
{
  return carom_lesson_history_get_lesson (self) != self->saved;
}

void
carom_lesson_history_mark_saved (CaromLessonHistory *self)
{
  g_clear_pointer (&self->saved, carom_lesson_unref);
  self->saved = carom_lesson_ref (carom_lesson_history_get_lesson (self));
  self->run = 0;
}

static void
clear_version (gpointer version)
{
  carom_lesson_unref (((Version *) version)->lesson);
}

static void
carom_lesson_history_finalize (GObject *object)
{
  g_array_unref (CAROM_LESSON_HISTORY (object)->versions);
  carom_lesson_unref (CAROM_LESSON_HISTORY (object)->saved);

  G_OBJECT_CLASS (carom_lesson_history_parent_class)->finalize (object);
}

static void
carom_lesson_history_class_init (CaromLessonHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_lesson_history_finalize;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_LESSON_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
carom_lesson_history_init (CaromLessonHistory *self)
{
  self->versions = g_array_new (FALSE, FALSE, sizeof (Version));
  g_array_set_clear_func (self->versions, clear_version);
}

CaromLessonHistory *
carom_lesson_history_new (CaromLesson *lesson)
{
  CaromLessonHistory *self = g_object_new (CAROM_TYPE_LESSON_HISTORY, NULL);
  const Version first = { carom_lesson_ref (lesson) };

  g_array_append_val (self->versions, first);
  carom_lesson_history_mark_saved (self);
  return self;
}
