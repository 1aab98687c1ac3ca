#include "core/lessons/lesson.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/scene-file.h"

#include <glib/gi18n-lib.h>

const char *const carom_lesson_keys[CAROM_N_LESSON_KEYS] = {
  "Text",      "Question", "Choices",     "Answer",   "Goal", "Frames",
  "MayChange", "Hint",     "Explanation", "Overlays", "Tab",  "Moves",
};

const char *const carom_lesson_moves[CAROM_N_LESSON_MOVES + 1] = {
  "play", "sub-step", "frame", "event", "breakpoint",
};

static void
free_step (gpointer data)
{
  CaromLessonStep *step = data;

  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    g_free (step->values[key]);
  g_free (step->scene);
  g_free (step->solution);
  g_free (step);
}

CaromLesson *
carom_lesson_new (const char *title)
{
  CaromLesson *lesson = g_rc_box_new0 (CaromLesson);

  lesson->title = g_strdup (title);
  lesson->steps = g_ptr_array_new_with_free_func (free_step);
  return lesson;
}

CaromLesson *
carom_lesson_ref (CaromLesson *lesson)
{
  return g_rc_box_acquire (lesson);
}

static void
clear_lesson (gpointer data)
{
  CaromLesson *lesson = data;

  g_free (lesson->title);
  g_free (lesson->name);
  g_ptr_array_unref (lesson->steps);
}

void
carom_lesson_unref (CaromLesson *lesson)
{
  g_rc_box_release_full (lesson, clear_lesson);
}

CaromLessonStep *
carom_lesson_insert_step (CaromLesson *lesson, guint index)
{
  CaromLessonStep *step = g_new0 (CaromLessonStep, 1);

  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    step->values[key] = g_strdup ("");
  g_ptr_array_insert (lesson->steps, (int) index, step);
  return step;
}

void
carom_lesson_move_step (CaromLesson *lesson, guint from, guint to)
{
  g_ptr_array_insert (lesson->steps, (int) to, g_ptr_array_steal_index (lesson->steps, from));
}

void
carom_lesson_step_set (CaromLessonStep *step, CaromLessonKey key, const char *value)
{
  char *copy = g_strstrip (g_strdup (value));

  g_free (step->values[key]);
  step->values[key] = copy;
}

CaromWorkspace *
carom_lesson_step_open (const CaromLessonStep *step)
{
  return carom_workspace_parse (step->scene, NULL);
}

GStrv
carom_lesson_step_split (const CaromLessonStep *step, CaromLessonKey key)
{
  /* A choice is prose, which may have a comma. */
  g_auto (GStrv) items =
      g_strsplit_set (step->values[key], key == CAROM_LESSON_CHOICES ? ";" : ",; ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **item = items; *item != NULL; item++)
    if (*g_strstrip (*item) != '\0')
      g_strv_builder_add (builder, *item);
  return g_strv_builder_end (builder);
}

gboolean
carom_lesson_step_get_move (const CaromLessonStep *step, guint index, CaromLessonMove *move)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_MOVES);

  if (index >= g_strv_length (names))
    return FALSE;

  *move = carom_lesson_find_word (names[index], carom_lesson_moves, NULL);
  return TRUE;
}

gboolean
carom_lesson_step_mark (const CaromLessonStep *step, const char *answer, gboolean *is_right,
                        GError **error)
{
  mpq_t given;
  mpq_t wanted;

  mpq_inits (given, wanted, NULL);

  const gboolean are_numbers =
      carom_number_parse (step->values[CAROM_LESSON_ANSWER], CAROM_NOTATION_C, wanted, error) &&
      carom_number_parse (answer, CAROM_NOTATION_LOCAL, given, error);

  *is_right = are_numbers && mpq_equal (given, wanted);
  mpq_clears (given, wanted, NULL);
  return are_numbers;
}

gboolean
carom_lesson_key_blame (GError **error, CaromLessonKey key)
{
  g_prefix_error (error, "%s: ", carom_lesson_keys[key]);
  return FALSE;
}

int
carom_lesson_find_word (const char *word, const char *const *words, GError **error)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      return i;

  g_autofree char *excerpt = carom_text_excerpt (word);
  g_autofree char *list = g_strjoinv (", ", (char **) words);

  if (*words == NULL)
    carom_reject (error, _ ("“%s” does not apply to this kind of scene"), excerpt);
  else
    carom_reject (error, _ ("“%s” is not one of: %s"), excerpt, list);
  return -1;
}
