#include "core/lessons/question.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/geometry/scratch.h"
#include "core/typed/typed.h"

#include <glib/gi18n-lib.h>

/* --- Comparing two answers --- */

typedef struct
{
  gboolean is_valid;
  mpq_t value;
} Number;

static void
clear_number (Number *number)
{
  mpq_clear (number->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Number, clear_number)

/* A file has only decimals, with a point. Anything else in it is a direction or words. */
static void
read_file_number (Number *number, const char *answer)
{
  mpq_init (number->value);
  number->is_valid = carom_number_parse (answer, CAROM_NOTATION_C, number->value, NULL);
}

static void
read_typed_number (Number *number, const char *typed, GError **error)
{
  mpq_init (number->value);
  number->is_valid = carom_typed_read_exact (typed, carom_dialect_get_local (),
                                             CAROM_QUANTITY_UNSTATED, number->value, error);
}

static gboolean
is_file_number (const char *answer, GError **error)
{
  g_auto (CaromRational) value;

  mpq_init (value);
  return carom_number_parse (answer, CAROM_NOTATION_C, value, error);
}

static gboolean
read_direction (const char *answer, CaromDirection *direction)
{
  return carom_direction_parse (answer, CAROM_EIGHT_WAYS, direction, NULL);
}

static gboolean
is_words (const char *answer)
{
  CaromDirection direction = CAROM_DIRECTION_NONE;

  return !is_file_number (answer, NULL) && !read_direction (answer, &direction);
}

static gboolean
is_same_point (const char *answer, const char *typed)
{
  double wanted[2];
  double given[2];

  return carom_typed_read_pair (answer, CAROM_DIALECT_C, wanted, NULL) &&
         carom_typed_read_pair (typed, carom_dialect_get_local (), given, NULL) &&
         wanted[0] == given[0] && wanted[1] == given[1];
}

/* A number never stands for a direction, since four and eight ways number them differently. */
static gboolean
matches (const char *answer, const char *typed)
{
  g_auto (Number) wanted;
  g_auto (Number) given;
  CaromDirection wanted_way = CAROM_DIRECTION_NONE;
  CaromDirection given_way = CAROM_DIRECTION_NONE;

  read_file_number (&wanted, answer);
  read_typed_number (&given, typed, NULL);
  if (wanted.is_valid)
    return given.is_valid && mpq_equal (wanted.value, given.value);
  if (read_direction (answer, &wanted_way))
    return carom_typed_read_direction_name (typed, carom_dialect_get_local (), &given_way) &&
           given_way == wanted_way;
  return carom_typed_equal (answer, typed) || is_same_point (answer, typed);
}

/* A lesson may refuse one form of its answer, such as "NE" where it wants "right-up". Returns that
 * wrong answer's place in @pairs, or NULL. */
static char **
find_refused_form (GStrv pairs, const char *typed)
{
  for (char **pair = pairs; *pair != NULL; pair += 2)
    if (is_words (pair[0]) && carom_typed_equal (pair[0], typed))
      return pair;
  return NULL;
}

static gboolean
needs_number (const CaromLessonStep *step)
{
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);

  for (char **answer = answers; *answer != NULL; answer++)
    if (!is_file_number (*answer, NULL))
      return FALSE;
  return TRUE;
}

/* Says why only if it looks like an attempt at one. */
static gboolean
check_number (const char *typed, GError **error)
{
  const gboolean has_digit = strpbrk (typed, "0123456789") != NULL;
  g_auto (Number) number;

  read_typed_number (&number, typed, has_digit ? error : NULL);
  return number.is_valid || (!has_digit && carom_reject (error, _ ("Type a number.")));
}

gboolean
carom_lesson_step_mark (const CaromLessonStep *step, const char *typed, gboolean *is_right,
                        GError **error)
{
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);
  const gboolean is_refused = find_refused_form (pairs, typed) != NULL;

  *is_right = FALSE;
  for (char **answer = answers; *answer != NULL; answer++)
    *is_right |= is_refused ? carom_typed_equal (*answer, typed) : matches (*answer, typed);
  return !needs_number (step) || check_number (typed, error);
}

gboolean
carom_lesson_step_has_open_answer (const CaromLessonStep *step)
{
  return carom_lesson_step_has (step, CAROM_LESSON_ANSWER) &&
         !is_file_number (step->values[CAROM_LESSON_ANSWER], NULL);
}

/* --- Wrong answers --- */

GStrv
carom_lesson_step_list_wrong_answers (const CaromLessonStep *step)
{
  g_auto (GStrv) items = carom_lesson_step_split (step, CAROM_LESSON_WRONG_ANSWERS);
  g_autoptr (GRegex) colon = g_regex_new ("(?<!\\\\):", 0, 0, NULL);
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();

  for (char **item = items; *item != NULL; item++)
    {
      g_auto (GStrv) halves = g_regex_split_full (colon, *item, -1, 0, 0, 2, NULL);
      g_autoptr (GString) answer = g_string_new (g_strstrip (halves[0]));

      g_string_replace (answer, "\\:", ":", 0);
      g_strv_builder_add_many (pairs, answer->str, halves[1] != NULL ? g_strstrip (halves[1]) : "",
                               NULL);
    }
  return g_strv_builder_end (pairs);
}

void
carom_lesson_step_set_wrong_answers (CaromLessonStep *step, const char *const *pairs)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (; *pairs != NULL; pairs += 2)
    if (*pairs[0] != '\0' || *pairs[1] != '\0')
      {
        GString *item = g_string_new (pairs[0]);

        g_string_replace (item, ":", "\\:", 0);
        g_string_append_printf (item, "%s: %s", g_str_has_suffix (item->str, "\\") ? " " : "",
                                pairs[1]);
        g_ptr_array_add (items, g_string_free (item, FALSE));
      }
  carom_lesson_step_set_list (step, CAROM_LESSON_WRONG_ANSWERS, (const char *const *) items->pdata);
}

static char *
compare_numbers (mpq_srcptr given, mpq_ptr wanted)
{
  const CaromShown shown = carom_shown_mark (carom_show_number (given));
  const gboolean is_high = mpq_cmp (given, wanted) > 0;

  mpq_neg (wanted, wanted);
  if (mpq_equal (given, wanted))
    return g_strdup_printf (_ ("%s has the wrong sign."), shown.text);
  return g_strdup_printf (is_high ? _ ("%s is too high.") : _ ("%s is too low."), shown.text);
}

char *
carom_lesson_step_diagnose (const CaromLessonStep *step, const char *typed)
{
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);
  g_auto (Number) wanted;
  g_auto (Number) given;
  char **refused = find_refused_form (pairs, typed);

  read_file_number (&wanted, answers[0]);
  read_typed_number (&given, typed, NULL);
  if (refused != NULL)
    return g_strdup (refused[1]);
  for (char **pair = pairs; *pair != NULL; pair += 2)
    if (matches (pair[0], typed))
      return g_strdup (pair[1]);

  if (wanted.is_valid && given.is_valid && !carom_lesson_step_has (step, CAROM_LESSON_CHOICES))
    return compare_numbers (given.value, wanted.value);
  return g_strdup (_ ("Try again."));
}

/* --- The right answer --- */

char *
carom_lesson_step_show_answer (const CaromLessonStep *step)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);
  const guint64 choice = g_ascii_strtoull (answers[0], NULL, 10) - 1;
  CaromDirection direction = CAROM_DIRECTION_NONE;
  GString *text = NULL;

  if (choice < g_strv_length (choices))
    return g_strdup (choices[choice]);
  if (!is_file_number (answers[0], NULL))
    return g_strdup (read_direction (answers[0], &direction) ? carom_direction_get_label (direction)
                                                             : answers[0]);

  /* Digit for digit, since the pupil had to type it exactly. */
  text = g_string_new (answers[0]);
  g_string_replace (text, "-", "−", 0);
  g_string_replace (text, ".", carom_notation_get_mark (CAROM_NOTATION_LOCAL), 0);
  return g_string_free (text, FALSE);
}

/* --- Validity --- */

/* Otherwise "1,5" would be a number in one school, and words in another. */
static gboolean
check_decimal_mark (const char *answer, GError **error)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (answer), ",", '.');

  return !is_file_number (pointed, NULL) || is_file_number (answer, error);
}

static gboolean
check_answer (const CaromLessonStep *step, const char *answer, GError **error)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  int choice = 0;

  if (*choices == NULL)
    return check_decimal_mark (answer, error);
  return carom_text_to_int (answer, 1, (int) g_strv_length (choices), &choice, error);
}

static gboolean
check_right_answers (const CaromLessonStep *step, GError **error)
{
  g_auto (GStrv) answers = carom_lesson_step_split (step, CAROM_LESSON_ANSWER);

  for (char **answer = answers; *answer != NULL; answer++)
    if (!check_decimal_mark (*answer, error))
      return FALSE;
  if (*answers == NULL)
    return carom_reject (error, _ ("Give the right answer"));
  /* Only one choice is right, so the whole value must be its number. */
  return check_answer (step, step->values[CAROM_LESSON_ANSWER], error);
}

static gboolean
check_wrong_answers (const CaromLessonStep *step, GError **error)
{
  g_auto (GStrv) pairs = carom_lesson_step_list_wrong_answers (step);

  for (char **pair = pairs; *pair != NULL; pair += 2)
    {
      g_autofree char *excerpt = carom_text_excerpt (pair[0]);
      gboolean is_right = FALSE;

      if (*pair[1] == '\0')
        return carom_reject (error, _ ("“%s” needs a colon, and then what that answer is told"),
                             excerpt);
      if (!check_answer (step, pair[0], error))
        return FALSE;
      if (needs_number (step) && !is_file_number (pair[0], NULL))
        return carom_reject (error, _ ("“%s” is not a number, as the answer is"), excerpt);
      if (carom_lesson_step_mark (step, pair[0], &is_right, NULL) && is_right)
        return carom_reject (error, _ ("“%s” is a right answer"), excerpt);
    }
  return TRUE;
}

gboolean
carom_lesson_step_check_question (const CaromLessonStep *step, GError **error)
{
  g_auto (GStrv) choices = carom_lesson_step_split (step, CAROM_LESSON_CHOICES);
  const guint n_choices = g_strv_length (choices);

  if (n_choices == 1 || n_choices > CAROM_MAX_CHOICES)
    {
      carom_reject (error, _ ("Give 2 to %d choices, with semicolons between them"),
                    CAROM_MAX_CHOICES);
      return carom_lesson_key_blame (error, CAROM_LESSON_CHOICES);
    }
  if (!check_right_answers (step, error))
    return carom_lesson_key_blame (error, CAROM_LESSON_ANSWER);
  return check_wrong_answers (step, error) ||
         carom_lesson_key_blame (error, CAROM_LESSON_WRONG_ANSWERS);
}
