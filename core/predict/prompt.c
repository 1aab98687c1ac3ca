#include "core/predict/prompt.h"

#include "core/base/error.h"
#include "core/geometry/number.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>

static gboolean
read_number (const char *word, double *number, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, "/", 2);
  g_auto (CaromRational) value;

  mpq_init (value);
  for (guint i = 0; parts[i] != NULL; i++)
    {
      if (!carom_number_parse (parts[i], CAROM_NOTATION_LOCAL, value, error))
        return FALSE;
      *number = i == 0 ? carom_number_to_double (value) : *number / carom_number_to_double (value);
    }
  return TRUE;
}

/* A comma parts two numbers only where nothing else does, since it may be the decimal mark. */
static GStrv
split (const char *text, guint n_numbers)
{
  g_autoptr (GRegex) number = g_regex_new (n_numbers > 1 && strpbrk (text, " ;|][") == NULL
                                               ? "[^,()°]+"
                                               : "[^\\s;|,()\\[\\]°]+(,[^\\s;|,()\\[\\]°]+)?",
                                           0, 0, NULL);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (number, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);

      g_strv_builder_add (words, word);
    }
  return g_strv_builder_end (words);
}

gboolean
carom_reply_read_numbers (CaromReply reply, double *numbers, guint n_numbers, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (reply.text));
  g_auto (GStrv) words = split (text, n_numbers);

  if (g_strv_length (words) != n_numbers)
    return carom_reject (error,
                         g_dngettext (GETTEXT_PACKAGE, "Give %u number.",
                                      "Give %u numbers, with a space between them.", n_numbers),
                         n_numbers);

  for (guint i = 0; i < n_numbers; i++)
    if (!read_number (words[i], &numbers[i], error))
      return FALSE;
  return TRUE;
}

CaromPrompt
carom_prompt_for_sign (char *text)
{
  return (CaromPrompt){ CAROM_PROMPT_ONE_OF, text, { "+1", "0", "−1" } };
}

int
carom_reply_get_sign (CaromReply reply)
{
  return 1 - (int) reply.choice;
}
