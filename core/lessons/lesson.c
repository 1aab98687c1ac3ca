#include "core/lessons/lesson.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

const char *const carom_lesson_keys[CAROM_N_LESSON_KEYS] = {
  "Text", "Question",    "Choices",  "Answer", "Goal",  "Frames",       "MayChange",
  "Hint", "Explanation", "Overlays", "Tab",    "Moves", "WrongAnswers", "Practice",
};

const char *const carom_lesson_moves[CAROM_N_LESSON_MOVES + 1] = {
  "play", "sub-step", "frame", "event", "breakpoint",
};

static void
clear_step (gpointer data)
{
  CaromLessonStep *step = data;

  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    g_free (step->values[key]);
  carom_frozen_scene_unref (step->scene);
  carom_frozen_scene_unref (step->solution);
}

static void
unref_step (gpointer step)
{
  g_atomic_rc_box_release_full (step, clear_step);
}

CaromLesson *
carom_lesson_new (const char *title)
{
  CaromLesson *lesson = g_atomic_rc_box_new0 (CaromLesson);

  lesson->title = g_strdup (title);
  lesson->steps = g_ptr_array_new_with_free_func (unref_step);
  return lesson;
}

CaromLesson *
carom_lesson_ref (CaromLesson *lesson)
{
  return g_atomic_rc_box_acquire (lesson);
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
  g_atomic_rc_box_release_full (lesson, clear_lesson);
}

CaromLesson *
carom_lesson_copy (const CaromLesson *lesson)
{
  CaromLesson *copy = carom_lesson_new (lesson->title);

  for (guint i = 0; i < lesson->steps->len; i++)
    g_ptr_array_add (copy->steps, g_atomic_rc_box_acquire (carom_lesson_get_step (lesson, i)));
  return copy;
}

CaromLessonStep *
carom_lesson_edit_step (CaromLesson *lesson, guint index)
{
  CaromLessonStep *shared = carom_lesson_get_step (lesson, index);
  CaromLessonStep *step = g_atomic_rc_box_dup (sizeof *shared, shared);

  for (CaromLessonKey key = 0; key < CAROM_N_LESSON_KEYS; key++)
    step->values[key] = g_strdup (shared->values[key]);
  carom_frozen_scene_ref (step->scene);
  carom_frozen_scene_ref (step->solution);
  unref_step (shared);
  lesson->steps->pdata[index] = step;
  return step;
}

CaromFrozenScene *
carom_lesson_freeze (const CaromLesson *lesson, CaromWorkspace *workspace)
{
  CaromFrozenScene *scene = carom_frozen_scene_new (workspace);

  for (guint i = 0; i < carom_lesson_count_scenes (lesson); i++)
    {
      const CaromFrozenScene *other = carom_lesson_get_scene (lesson, i);

      if (carom_frozen_scene_has_maze_of (scene, other))
        {
          g_bytes_unref (scene->maze);
          scene->maze = g_bytes_ref (other->maze);
          break;
        }
    }
  return scene;
}

CaromLessonStep *
carom_lesson_insert_step (CaromLesson *lesson, guint index)
{
  CaromLessonStep *step = g_atomic_rc_box_new0 (CaromLessonStep);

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

guint
carom_lesson_get_slot (const CaromLesson *lesson, guint index)
{
  const int id = carom_lesson_get_step (lesson, index)->id;

  return lesson->name != NULL && id > 0 ? (guint) id - 1 : index;
}

guint
carom_lesson_find_slot (const CaromLesson *lesson, guint slot)
{
  guint index = lesson->steps->len - 1;

  while (index > 0 && carom_lesson_get_slot (lesson, index) != slot)
    index--;
  return index;
}

void
carom_lesson_step_set (CaromLessonStep *step, CaromLessonKey key, const char *value)
{
  char *copy = g_strstrip (g_strdup (value));

  g_free (step->values[key]);
  step->values[key] = copy;
}

GStrv
carom_lesson_step_split (const CaromLessonStep *step, CaromLessonKey key)
{
  /* Prose may have a comma, and a semicolon too if a backslash comes before it. */
  const gboolean is_prose = key == CAROM_LESSON_CHOICES || key == CAROM_LESSON_ANSWER ||
                            key == CAROM_LESSON_WRONG_ANSWERS;
  g_auto (GStrv) items =
      g_regex_split_simple (is_prose ? "(?<!\\\\);" : "[,; ]", step->values[key], 0, 0);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (char **item = items; *item != NULL; item++)
    {
      g_autoptr (GString) text = g_string_new (g_strstrip (*item));

      g_string_replace (text, "\\;", ";", 0);
      if (text->len > 0)
        g_strv_builder_add (builder, text->str);
    }
  return g_strv_builder_end (builder);
}

void
carom_lesson_step_set_list (CaromLessonStep *step, CaromLessonKey key, const char *const *items)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (; *items != NULL; items++)
    {
      g_autoptr (GString) item = g_string_new (*items);

      g_string_replace (item, ";", "\\;", 0);
      if (list->len > 0)
        g_string_append (list, g_str_has_suffix (list->str, "\\") ? " ; " : "; ");
      g_string_append (list, item->str);
    }
  carom_lesson_step_set (step, key, list->str);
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
