#include "core/geometry/notation.h"

#include <glib/gi18n-lib.h>

const char *
carom_get_times_sign (void)
{
  /* Translators: as your schools write it. It replaces each × in a formula. */
  return C_ ("operator", "×");
}

const char *
carom_get_division_sign (void)
{
  /* Translators: as your schools write it. It replaces each ÷ in a formula. */
  return C_ ("operator", "÷");
}

void
carom_localize_operators (GString *text)
{
  if (strstr (text->str, "×") != NULL)
    g_string_replace (text, "×", carom_get_times_sign (), 0);
  if (strstr (text->str, "÷") != NULL)
    g_string_replace (text, "÷", carom_get_division_sign (), 0);
}

char *
carom_format_point (const char *x, const char *y)
{
  /* Translators: a point, as your schools write it. Its numbers may have a decimal comma. */
  return g_strdup_printf (_ ("(%s, %s)"), x, y);
}

char *
carom_join_terms (const char *text)
{
  g_autoptr (GRegex) space =
      g_regex_new (" (?=[^()]*\\)|= )|(?<= =) |(?<=\\b[A-Z]) (?=\\()", 0, 0, NULL);

  return g_regex_replace_literal (space, text, -1, 0, "\u00a0", 0, NULL);
}
