#include "core/sim/clauses.h"

#include <glib/gi18n-lib.h>

#define JOINER " and "

static const struct
{
  const char *sign, *label;
} relations[CAROM_N_RELATIONS] = {
  { "=", N_ ("is") },          { "!=", N_ ("is not") },      { ">=", N_ ("is at least") },
  { "<=", N_ ("is at most") }, { ">", N_ ("is more than") }, { "<", N_ ("is less than") },
};

const char *
carom_relation_get_label (CaromRelation relation)
{
  return _ (relations[relation].label);
}

gboolean
carom_field_has_named_values (const CaromField *field)
{
  return field->n_terms > 0 && field->role != CAROM_FIELD_ACTOR && !field->is_numbered;
}

char *
carom_field_dup_title (const CaromField *field, const CaromVocabulary *vocabulary)
{
  if (field->is_variable)
    return g_strdup (field->name);

  for (const CaromField *earlier = vocabulary->fields; earlier < field; earlier++)
    if (!earlier->is_variable && g_str_equal (_ (earlier->label), _ (field->label)))
      return g_strdup_printf ("%s (%s)", _ (field->label), field->name);
  return g_strdup (_ (field->label));
}

static void
clear_clause (gpointer clause)
{
  g_free (((CaromClause *) clause)->value);
}

GArray *
carom_clauses_new (void)
{
  GArray *clauses = g_array_new (FALSE, FALSE, sizeof (CaromClause));

  g_array_set_clear_func (clauses, clear_clause);
  return clauses;
}

static gboolean
suits (const CaromField *field, CaromRelation relation, const char *value)
{
  if (carom_field_has_named_values (field))
    return relation <= CAROM_RELATION_IS_NOT && carom_field_find_term (field, value) != NULL;
  return value[strspn (value, "-.0123456789")] == '\0';
}

static gboolean
append_clause (GArray *clauses, const char *text, const CaromVocabulary *vocabulary)
{
  const char *sign = text + strcspn (text, "=!<>");
  g_autofree char *name = g_strndup (text, sign - text);
  CaromClause clause = { carom_vocabulary_find_field (vocabulary, g_strstrip (name)) };

  while (clause.relation < CAROM_N_RELATIONS &&
         !g_str_has_prefix (sign, relations[clause.relation].sign))
    clause.relation++;
  if (clause.field == NULL || clause.relation == CAROM_N_RELATIONS)
    return FALSE;

  clause.value = g_strstrip (g_strdup (sign + strlen (relations[clause.relation].sign)));
  g_array_append_val (clauses, clause);
  return suits (clause.field, clause.relation, clause.value);
}

GArray *
carom_clauses_parse (const char *condition, const CaromVocabulary *vocabulary)
{
  g_auto (GStrv) texts = g_strsplit (condition, JOINER, -1);
  g_autoptr (GArray) clauses = carom_clauses_new ();

  for (char **text = texts; *text != NULL; text++)
    if (!append_clause (clauses, *text, vocabulary))
      return NULL;
  return clauses->len > 0 ? g_steal_pointer (&clauses) : NULL;
}

char *
carom_clauses_format (const GArray *clauses)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CaromClause *clause = &g_array_index (clauses, CaromClause, i);

      g_string_append_printf (text, "%s%s%s%s", i > 0 ? JOINER : "", clause->field->name,
                              relations[clause->relation].sign, clause->value);
    }
  return g_string_free (text, FALSE);
}
