#include "core/sim/pattern.h"

#include "core/base/fixed.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

#define JOINER " and "

char *
carom_field_describe_value (const CaromField *field, int value)
{
  const CaromTerm *term = carom_field_get_term (field, value);

  if (field->is_fixed)
    return g_strdup_printf ("%.7g", carom_fixed_to_double (value));
  return term != NULL ? g_strdup (_ (term->label)) : g_strdup_printf ("%d", value);
}

char *
carom_pattern_to_condition (const CaromPattern *pattern, const CaromVocabulary *vocabulary,
                            const int *values)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < CAROM_PATTERN_MAX_FIELDS && pattern->fields[i] != NULL; i++)
    {
      const CaromField *field = carom_vocabulary_find_field (vocabulary, pattern->fields[i]);
      const CaromTerm *term = carom_field_get_term (field, values[i]);

      g_string_append_printf (text, "%s%s=", i > 0 ? JOINER : "", field->name);
      if (term != NULL)
        g_string_append (text, term->name);
      else
        g_string_append_printf (text, "%d", values[i]);
    }

  if (pattern->extra != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? JOINER : "", pattern->extra);
  return g_string_free (text, FALSE);
}

/* The value in a clause such as "mask=9". */
static int
read_clause (const char *clause, const CaromField *field)
{
  const char *equals = strchr (clause, '=');
  const char *text = equals != NULL ? equals + 1 : "";
  const CaromTerm *term = carom_field_find_term (field, text);
  int value = 0;

  if (term != NULL)
    return term->value;
  return carom_text_to_int (text, 0, G_MAXINT, &value, NULL) ? value : 0;
}

/* Reads the values hopefully, then checks that they give the same text back. */
static char *
describe_as (const CaromPattern *pattern, const char *condition, const CaromVocabulary *vocabulary)
{
  g_auto (GStrv) clauses = g_strsplit (condition, JOINER, -1);
  g_autoptr (GString) chosen = g_string_new (NULL);
  int values[CAROM_PATTERN_MAX_FIELDS] = { 0 };

  for (guint i = 0;
       i < CAROM_PATTERN_MAX_FIELDS && pattern->fields[i] != NULL && clauses[i] != NULL; i++)
    {
      const CaromField *field = carom_vocabulary_find_field (vocabulary, pattern->fields[i]);
      values[i] = read_clause (clauses[i], field);

      g_autofree char *label = carom_field_describe_value (field, values[i]);
      g_string_append_printf (chosen, "%s%s", i > 0 ? ", " : "", label);
    }

  g_autofree char *rebuilt = carom_pattern_to_condition (pattern, vocabulary, values);
  if (!g_str_equal (rebuilt, condition))
    return NULL;
  if (chosen->len == 0)
    return g_strdup (_ (pattern->label));
  /* Translators: a kind of breakpoint and what was chosen for it, as in "Mask: 9". */
  return g_strdup_printf (_ ("%s: %s"), _ (pattern->label), chosen->str);
}

char *
carom_pattern_describe (const char *condition, const CaromVocabulary *vocabulary)
{
  char *title = NULL;

  for (guint i = 0; i < vocabulary->n_patterns && title == NULL; i++)
    title = describe_as (&vocabulary->patterns[i], condition, vocabulary);
  return title;
}
