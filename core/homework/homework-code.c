#include "core/homework/homework-code.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

/* Without digits a code is never taken for a seed, and without vowels it spells nothing. Their
 * number is prime, which the check relies on. */
static const char letters[] = "BCDFGHJKMNPQRSTVWXZ";

#define BASE (sizeof letters - 1)
#define GROUP 3
#define MIN_LENGTH 9
#define MAX_LENGTH 15

/* A new topic needs a new form of code. No homework has 31 questions, so that count can announce
 * it. */
#define TOPIC_BITS 17
#define COUNT_BITS 5

G_STATIC_ASSERT (CAROM_N_TOPICS == TOPIC_BITS && CAROM_MAX_QUESTIONS < (1 << COUNT_BITS) - 1);

static guint64
pack (CaromHomework homework)
{
  return ((guint64) homework.seed << COUNT_BITS | homework.n_questions) << TOPIC_BITS |
         homework.topics;
}

static gboolean
unpack (guint64 number, CaromHomework *homework)
{
  const guint64 seed = number >> (TOPIC_BITS + COUNT_BITS);
  const CaromTopicSet topics = number % (1U << TOPIC_BITS);
  const guint n_questions = (number >> TOPIC_BITS) % (1U << COUNT_BITS);
  const CaromLengths lengths = carom_homework_find_lengths (topics);

  *homework = (CaromHomework){ (guint32) seed, topics, n_questions };
  return seed <= CAROM_MAX_HOMEWORK_SEED && topics != 0 && n_questions >= lengths.least &&
         n_questions <= lengths.most;
}

/* It is added to each digit, so that neighbouring seeds have codes that look nothing alike. */
static guint
stir (guint previous_letter)
{
  return (7 * previous_letter + 5) % BASE;
}

/* Without dashes. The first letter checks the rest: each place has a weight of its own, and the
 * weighted sum of all is a multiple of the base. */
static char *
spell (guint64 number)
{
  guint digits[MAX_LENGTH] = { 0 };
  guint length = 1;
  guint sum = 0;
  char code[MAX_LENGTH + 1] = "";

  for (; number > 0 || length < MIN_LENGTH || length % GROUP != 0; number /= BASE)
    digits[length++] = number % BASE;
  for (guint place = length - 1, letter = 0; place > 0; place--)
    {
      letter = (digits[place] + stir (letter)) % BASE;
      code[place] = letters[letter];
      sum += (place + 1) * letter;
    }
  code[0] = letters[(BASE - sum % BASE) % BASE];
  return g_strdup (code);
}

/* It ignores the check, which the caller makes by spelling the number again. */
static guint64
read_number (const char *code)
{
  guint64 number = 0;

  for (guint place = strlen (code) - 1, previous = 0; place > 0; place--)
    {
      const guint letter = strchr (letters, code[place]) - letters;

      number = number * BASE + (letter + BASE - stir (previous)) % BASE;
      previous = letter;
    }
  return number;
}

char *
carom_homework_format_code (CaromHomework homework)
{
  if (homework.is_standard)
    return g_strdup_printf ("%u", homework.seed);

  g_autofree char *spelt = spell (pack (homework));
  GString *code = g_string_new (spelt);

  for (gssize place = (gssize) code->len - GROUP; place > 0; place -= GROUP)
    g_string_insert_c (code, place, '-');
  return g_string_free (code, FALSE);
}

static gboolean
parse_seed (const char *text, CaromHomework *homework, GError **error)
{
  int seed = 0;

  if (!carom_text_to_int (text, 0, CAROM_MAX_HOMEWORK_SEED, &seed, NULL))
    return carom_reject (error, _ ("The seed must be a whole number from 0 to %d"),
                         CAROM_MAX_HOMEWORK_SEED);

  *homework = carom_homework_standard (seed);
  return TRUE;
}

/* In capitals, without the spaces and punctuation. */
static char *
keep_characters (const char *typed)
{
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  GString *kept = g_string_new (NULL);

  for (const char *c = plain; *c != '\0'; c = g_utf8_next_char (c))
    if (g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (kept, g_unichar_toupper (g_utf8_get_char (c)));
  return g_string_free (kept, FALSE);
}

gboolean
carom_homework_parse_code (const char *code, CaromHomework *homework, GError **error)
{
  g_autofree char *kept = keep_characters (code);
  const gsize length = strlen (kept);
  const char *stranger = kept + strspn (kept, letters);
  CaromHomework read;

  if (length == 0)
    return carom_reject (error, _ ("The homework code is missing"));
  if (strspn (kept, G_CSET_DIGITS) == length)
    return parse_seed (code, homework, error);
  if (*stranger != '\0')
    return carom_reject (error, _ ("No homework code has “%.*s” in it"),
                         (int) (g_utf8_next_char (stranger) - stranger), stranger);
  if (length < MIN_LENGTH || length > MAX_LENGTH || length % GROUP != 0)
    return carom_reject (error, _ ("The homework code has too few or too many letters"));

  const guint64 number = read_number (kept);
  g_autofree char *spelt = spell (number);

  if (!g_str_equal (spelt, kept) || !unpack (number, &read))
    return carom_reject (error, _ ("A letter of the homework code is mistyped"));

  *homework = read;
  return TRUE;
}
