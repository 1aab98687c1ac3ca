#include "core/exercises/typed.h"

#include "core/base/text.h"
#include "core/exercises/answer-words.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#define PUNCTUATION " \t\n.,;:!()[]=/_'\""
#define MAX_COORDINATE 9999

/* In lower case, with wide and small digits as plain ones, and each kind of dash as a hyphen. */
static char *
normalize (const char *typed)
{
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  g_autofree char *folded = g_utf8_casefold (plain, -1);
  GString *text = g_string_new (folded);

  g_string_replace (text, "−", "-", 0);
  g_string_replace (text, "–", "-", 0);
  g_string_replace (text, "⁄", "/", 0);
  return g_string_free (text, FALSE);
}

static GStrv
split_words (const char *typed, const char *separators)
{
  g_autofree char *text = normalize (typed);

  return g_strsplit_set (text, separators, -1);
}

static gboolean
read_decimal (const char *text, double *number)
{
  g_autoptr (GString) digits = g_string_new (text);
  g_auto (CaromRational) value;

  mpq_init (value);
  g_string_replace (digits, " ", "", 0);
  g_string_replace (digits, ",", ".", 0);
  if (g_str_has_suffix (digits->str, "."))
    g_string_truncate (digits, digits->len - 1);
  if (!carom_number_parse (digits->str, CAROM_NOTATION_C, value, NULL))
    return FALSE;

  *number = carom_number_to_double (value);
  return TRUE;
}

/* Past "the mask is ", but not into "p1". */
static const char *
skip_words (const char *text)
{
  const char *end = text;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    if (*c == ' ' || *c == ':')
      end = c + 1;
    else if (!g_unichar_isalpha (g_utf8_get_char (c)))
      break;
  return end;
}

/* Or the sign would be skipped like any other word. */
static char *
normalize_with_sign (const char *typed)
{
  g_autofree char *plain = normalize (typed);
  GString *text = g_string_new (plain);

  g_string_replace (text, "minus ", "-", 0);
  g_string_replace (text, "menos ", "-", 0);
  return g_string_free (text, FALSE);
}

gboolean
carom_typed_read_number (const char *typed, double *number)
{
  g_autofree char *text = normalize_with_sign (typed);
  const char *equals = strrchr (text, '=');
  const char *result = equals != NULL ? equals + 1 : text;
  g_auto (GStrv) parts = g_strsplit (skip_words (result), "/", 2);
  double divisor = 1;

  /* Two numbers with a space between are not one. */
  if (parts[0] == NULL || g_regex_match_simple ("[0-9][,.]? +[0-9]", result, 0, 0))
    return FALSE;
  if (!read_decimal (parts[0], number) ||
      (parts[1] != NULL && !read_decimal (parts[1], &divisor)) || divisor == 0)
    return FALSE;

  *number /= divisor;
  return TRUE;
}

gboolean
carom_typed_read_measure (const char *typed, double *number)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(?<=[0-9]) *(?:°|\\pL+)\\.?$", typed, 0, 0);

  return parts[0] != NULL && carom_typed_read_number (parts[0], number);
}

gboolean
carom_typed_read_pixel (const char *typed, CaromPixel *pixel)
{
  g_auto (GStrv) words = split_words (typed, PUNCTUATION "|xy");
  g_autofree char *text = normalize (typed);
  const gboolean has_y_first = text[strspn (text, PUNCTUATION)] == 'y';
  int numbers[2];
  guint n_numbers = 0;
  int number = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (carom_text_to_int (words[i], -MAX_COORDINATE, MAX_COORDINATE, &number, NULL))
      numbers[n_numbers++ % 2] = number;
  if (n_numbers != 2)
    return FALSE;

  *pixel = (CaromPixel){ numbers[has_y_first], numbers[!has_y_first] };
  return TRUE;
}

static gboolean
mentions (GStrv words, const char *answer)
{
  g_auto (GStrv) wanted = split_words (carom_answer_get_words (answer), " ");

  for (guint i = 0; wanted[i] != NULL; i++)
    if (g_strv_contains ((const char *const *) words, wanted[i]))
      return TRUE;
  return FALSE;
}

/* The straight directions that are named, added up. */
static CaromDirection
read_direction_name (GStrv words)
{
  CaromPixel sum = { 0, 0 };

  for (CaromDirection straight = CAROM_DIRECTION_LEFT; straight <= CAROM_N_DIRECTIONS;
       straight += 2)
    if (mentions (words, carom_direction_get_name (straight)))
      {
        sum.x += carom_direction_steps[straight].x;
        sum.y += carom_direction_steps[straight].y;
      }
  return carom_direction_from_step (sum);
}

gboolean
carom_typed_read_direction (const char *typed, CaromDirection *direction)
{
  const char *equals = strrchr (typed, '=');
  g_auto (GStrv) words = split_words (equals != NULL ? equals : typed, PUNCTUATION "-");
  int number = 0;

  *direction = read_direction_name (words);
  for (guint i = 0; words[i] != NULL; i++)
    if (carom_text_to_int (words[i], 0, G_MAXINT, &number, NULL))
      {
        if (number < 1 || number > CAROM_N_DIRECTIONS ||
            (*direction != CAROM_DIRECTION_NONE && (int) *direction != number))
          return FALSE;
        *direction = number;
      }
  return *direction != CAROM_DIRECTION_NONE;
}

gboolean
carom_typed_read_choice (const char *typed, const CaromChoice *choices, int *value)
{
  g_auto (GStrv) words = split_words (typed, PUNCTUATION);
  guint n_chosen = 0;

  for (const CaromChoice *choice = choices; choice->answer != NULL; choice++)
    if (mentions (words, choice->answer))
      {
        *value = choice->value;
        n_chosen++;
      }

  return n_chosen == 1 && !mentions (words, "not");
}
