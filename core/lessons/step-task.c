#include "core/lessons/step-task.h"

#include "core/base/text.h"
#include "core/bounce/direction-private.h"
#include "core/lessons/question.h"

#include <glib/gi18n-lib.h>

/* It keeps a question's kind known until the first answer is written. */
#define EMPTY_LIST ";"

static const struct
{
  CaromLessonKey key;
  CaromTaskKind kind;
} task_keys[] = {
  { CAROM_LESSON_CHOICES, CAROM_TASK_CHOICE },   { CAROM_LESSON_QUESTION, CAROM_TASK_TYPED },
  { CAROM_LESSON_ANSWER, CAROM_TASK_TYPED },     { CAROM_LESSON_WRONG_ANSWERS, CAROM_TASK_TYPED },
  { CAROM_LESSON_GOAL, CAROM_TASK_GOAL },        { CAROM_LESSON_FRAMES, CAROM_TASK_GOAL },
  { CAROM_LESSON_MAY_CHANGE, CAROM_TASK_GOAL },  { CAROM_LESSON_PRACTICE, CAROM_TASK_PRACTICE },
  { CAROM_LESSON_EXPLANATION, CAROM_TASK_NONE }, { CAROM_LESSON_HINT, CAROM_TASK_NONE },
};

CaromTaskKind
carom_lesson_step_get_task_kind (const CaromLessonStep *step)
{
  for (guint i = 0; i < G_N_ELEMENTS (task_keys); i++)
    if (carom_lesson_step_has (step, task_keys[i].key))
      return task_keys[i].kind;
  return CAROM_TASK_NONE;
}

void
carom_lesson_step_clear_task (CaromLessonStep *step)
{
  for (guint i = 0; i < G_N_ELEMENTS (task_keys); i++)
    carom_lesson_step_set (step, task_keys[i].key, "");
}

/* --- Numbers and directions --- */

/* NULL if @text is no number. */
static char *
show_number (const char *text, CaromNotation notation)
{
  char *shown = NULL;
  mpq_t number;

  mpq_init (number);
  if (carom_number_parse (text, notation, number, NULL))
    shown = carom_number_to_decimal (number, CAROM_NOTATION_LOCAL);
  mpq_clear (number);
  return shown;
}

static char *
convert_numeral (const char *text, CaromNotation from, CaromNotation to)
{
  g_autofree char *number = show_number (text, from);
  GString *numeral = g_string_new (text);

  if (number != NULL)
    {
      g_string_replace (numeral, "−", "-", 0);
      g_string_replace (numeral, ",", ".", 0);
      g_string_replace (numeral, carom_notation_get_mark (from), carom_notation_get_mark (to), 0);
    }
  return g_string_free (numeral, FALSE);
}

char *
carom_numeral_to_file (const char *text)
{
  return convert_numeral (text, CAROM_NOTATION_LOCAL, CAROM_NOTATION_C);
}

char *
carom_numeral_from_file (const char *text)
{
  return convert_numeral (text, CAROM_NOTATION_C, CAROM_NOTATION_LOCAL);
}

/* A number never stands for a direction, since four and eight ways number them differently. */
static CaromDirection
read_name (const char *answer)
{
  CaromDirection direction = CAROM_DIRECTION_NONE;

  if (strpbrk (answer, "0123456789") == NULL)
    carom_direction_parse (answer, CAROM_EIGHT_WAYS, &direction, NULL);
  return direction;
}

/* Without its case, spaces and hyphens. */
static char *
fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_auto (GStrv) words = g_strsplit_set (folded, " -", -1);

  return g_strjoinv ("", words);
}

/* More strictly than a pupil's answer is read, so that "the left wall" stays as words. */
static CaromDirection
find_direction (const char *answer)
{
  g_autofree char *folded = fold (answer);

  for (CaromDirection direction = 1; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      g_autofree char *label = fold (carom_direction_get_label (direction));

      if (g_str_equal (label, folded))
        return direction;
    }
  return read_name (answer);
}

static char *
answer_to_file (const char *answer)
{
  const CaromDirection direction = find_direction (answer);

  return direction != CAROM_DIRECTION_NONE ? g_strdup (carom_direction_get_name (direction))
                                           : carom_numeral_to_file (answer);
}

static char *
answer_from_file (const char *answer)
{
  const CaromDirection direction = read_name (answer);

  return direction != CAROM_DIRECTION_NONE ? g_strdup (carom_direction_get_label (direction))
                                           : carom_numeral_from_file (answer);
}

char *
carom_answer_describe (const char *answer)
{
  g_autofree char *bare = g_strstrip (g_strdup (answer));
  g_autofree char *number = show_number (bare, CAROM_NOTATION_LOCAL);
  const CaromDirection direction = find_direction (bare);

  if (*bare == '\0')
    return g_strdup (_ ("A number, a direction or words"));
  if (number != NULL)
    return g_strdup_printf (_ ("Right: the number %s"), number);
  if (direction != CAROM_DIRECTION_NONE)
    return g_strdup_printf (_ ("Right: the direction %s, however it is put"),
                            carom_direction_get_label (direction));
  return g_strdup (_ ("Right: these words, in any case or spacing"));
}

/* --- Rows --- */

static void
clear_row (gpointer data)
{
  CaromAnswerRow *row = data;

  g_free (row->answer);
  g_free (row->reply);
}

GArray *
carom_answer_rows_new (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (CaromAnswerRow));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

void
carom_answer_rows_add (GArray *rows, const char *answer, const char *reply, gboolean is_right)
{
  const CaromAnswerRow row = { g_strstrip (g_strdup (answer)), g_strstrip (g_strdup (reply)),
                               is_right };

  g_array_append_val (rows, row);
}

/* NULL if no choice has that number. */
static CaromAnswerRow *
find_choice (GArray *rows, guint n_choices, const char *numeral)
{
  int number = 0;

  if (n_choices == 0 || !carom_text_to_int (numeral, 1, (int) n_choices, &number, NULL))
    return NULL;
  return &g_array_index (rows, CaromAnswerRow, number - 1);
}

static void
add_choices (GArray *rows, const CaromLessonStep *step)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);
  const guint n_choices = g_strv_length (choices);

  for (guint i = 0; i < n_choices; i++)
    carom_answer_rows_add (rows, choices[i], "", FALSE);

  CaromAnswerRow *right = find_choice (rows, n_choices, step->values[CAROM_LESSON_ANSWER]);

  if (right != NULL)
    right->is_right = TRUE;
  for (char **pair = pairs; *pair != NULL; pair += 2)
    {
      CaromAnswerRow *wrong = find_choice (rows, n_choices, pair[0]);

      if (wrong == NULL)
        carom_answer_rows_add (rows, "", pair[1], FALSE);
      else if (*wrong->reply == '\0')
        {
          g_free (wrong->reply);
          wrong->reply = g_strdup (pair[1]);
        }
    }
}

static void
add_typed (GArray *rows, const char *answer, const char *reply, gboolean is_right)
{
  g_autofree char *shown = answer_from_file (answer);

  carom_answer_rows_add (rows, shown, reply, is_right);
}

GArray *
carom_lesson_step_get_answer_rows (const CaromLessonStep *step)
{
  GArray *rows = carom_answer_rows_new ();

  if (carom_lesson_step_has (step, CAROM_LESSON_CHOICES))
    {
      add_choices (rows, step);
      return rows;
    }

  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);

  for (char **answer = answers; *answer != NULL; answer++)
    add_typed (rows, *answer, "", TRUE);
  for (char **pair = pairs; *pair != NULL; pair += 2)
    add_typed (rows, pair[0], pair[1], FALSE);
  return rows;
}

static void
set_list (CaromLessonStep *step, CaromLessonKey key, GStrvBuilder *builder)
{
  g_auto (GStrv) items = g_strv_builder_end (builder);

  if (key == CAROM_LESSON_WRONG_ANSWERS)
    carom_lesson_step_set_wrong_answers (step, (const char *const *) items);
  else
    carom_lesson_step_set_list (step, key, (const char *const *) items);
}

void
carom_lesson_step_set_answer_rows (CaromLessonStep *step, CaromTaskKind kind, const GArray *rows)
{
  const CaromLessonKey main_key =
      kind == CAROM_TASK_CHOICE ? CAROM_LESSON_CHOICES : CAROM_LESSON_ANSWER;
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) answers = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  guint n_choices = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const CaromAnswerRow *row = &g_array_index (rows, CaromAnswerRow, i);
      const gboolean is_choice = kind == CAROM_TASK_CHOICE && *row->answer != '\0';
      g_autofree char *answer =
          is_choice ? g_strdup_printf ("%u", ++n_choices) : answer_to_file (row->answer);

      if (is_choice)
        g_strv_builder_add (choices, row->answer);
      if (row->is_right && *answer != '\0')
        g_strv_builder_add (answers, answer);
      /* A wrong choice needs no reply, but a wrong typed answer is there only for its reply. */
      if (!row->is_right && (*row->reply != '\0' || !is_choice))
        g_strv_builder_add_many (pairs, answer, row->reply, NULL);
    }

  set_list (step, CAROM_LESSON_CHOICES, choices);
  set_list (step, CAROM_LESSON_ANSWER, answers);
  set_list (step, CAROM_LESSON_WRONG_ANSWERS, pairs);
  if (!carom_lesson_step_has (step, main_key))
    carom_lesson_step_set (step, main_key, EMPTY_LIST);
}
