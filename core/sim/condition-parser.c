#include "core/base/error.h"
#include "core/base/fixed.h"
#include "core/base/text.h"
#include "core/sim/condition-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Bounds the depth of the tree, and so of every recursion over it. */
#define MAX_LENGTH 500

typedef struct
{
  const CaromVocabulary *vocabulary;
  const char *rest;
  char *token; /* Empty at the end of the text. */
  GError **error;
} Parser;

static const struct
{
  const char *symbol;
  CaromOrders orders;
} comparisons[] = {
  { "=", CAROM_ORDER_SAME },
  { "==", CAROM_ORDER_SAME },
  { "!=", CAROM_ORDER_LESS | CAROM_ORDER_MORE },
  { "<>", CAROM_ORDER_LESS | CAROM_ORDER_MORE },
  { "<", CAROM_ORDER_LESS },
  { "<=", CAROM_ORDER_LESS | CAROM_ORDER_SAME },
  { ">", CAROM_ORDER_MORE },
  { ">=", CAROM_ORDER_MORE | CAROM_ORDER_SAME },
};

static CaromCondition *parse_or (Parser *parser);

/* A token is a bracket, a run of comparison or joining symbols, or a run of anything else. */
static void
advance (Parser *parser)
{
  const char *start = parser->rest + strspn (parser->rest, " \t\n");
  gsize length = strspn (start, "=!<>");

  if (length == 0)
    length = strspn (start, "&|");
  if (length == 0)
    length = *start == '(' || *start == ')' ? 1 : strcspn (start, " \t\n()=!<>&|");

  g_free (parser->token);
  parser->token = g_strndup (start, length);
  parser->rest = start + length;
}

static gboolean
accept (Parser *parser, const char *word)
{
  if (g_ascii_strcasecmp (parser->token, word) != 0)
    return FALSE;
  advance (parser);
  return TRUE;
}

static CaromCondition *
fail (Parser *parser, const char *expected)
{
  g_autofree char *found = carom_text_excerpt (parser->token);

  if (*found == '\0')
    /* Translators: %s is a phrase such as "a whole number". */
    carom_reject (parser->error, _ ("The condition ends too soon; expected %s"), expected);
  else
    /* Translators: the second %s is a phrase such as "a whole number". */
    carom_reject (parser->error, _ ("Found “%s” but expected %s"), found, expected);
  return NULL;
}

static CaromCondition *
new_node (CaromCondition node)
{
  return g_memdup2 (&node, sizeof node);
}

static void
append_choice (GString *choices, const char *name)
{
  g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", name);
}

static CaromCondition *
fail_at_field (Parser *parser)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < parser->vocabulary->n_fields; i++)
    append_choice (names, parser->vocabulary->fields[i].name);

  g_autofree char *expected = g_strdup_printf (_ ("a field: %s"), names->str);
  return fail (parser, expected);
}

static gboolean
takes_only_names (const CaromField *field)
{
  return field->role == CAROM_FIELD_EVENT ||
         (field->role == CAROM_FIELD_LINE && !field->is_numbered);
}

static CaromCondition *
fail_at_value (Parser *parser, const CaromField *field)
{
  g_autoptr (GString) names = g_string_new (field->role == CAROM_FIELD_EVENT ? "any, fault" : "");
  g_autofree char *expected = NULL;

  for (guint i = 0; i < field->n_terms; i++)
    append_choice (names, field->terms[i].name);

  if (takes_only_names (field))
    expected = g_strdup_printf (_ ("one of: %s"), names->str);
  else if (field->n_terms > 0)
    expected = g_strdup_printf (_ ("a whole number or one of: %s"), names->str);
  else if (field->min < field->max)
    expected = g_strdup_printf (_ ("a whole number from %d to %d"), field->min, field->max);
  else
    expected = g_strdup (_ ("a whole number"));
  return fail (parser, expected);
}

static CaromCondition *
parse_events (Parser *parser, const CaromField *field, CaromOrders orders)
{
  const CaromEventSet any = carom_vocabulary_get_events (parser->vocabulary, CAROM_SEVERITY_NORMAL);
  const CaromTerm *term = carom_field_find_term (field, parser->token);
  CaromEventSet events = any;

  if (term != NULL && accept (parser, term->name))
    events = 1U << term->value;
  else if (accept (parser, "fault"))
    events = carom_vocabulary_get_events (parser->vocabulary, CAROM_SEVERITY_FAULT);
  else if (!accept (parser, "any"))
    return fail_at_value (parser, field);

  return new_node ((CaromCondition){
      .kind = CAROM_CONDITION_EVENT_IN,
      .events = orders == CAROM_ORDER_SAME ? events : any & ~events,
  });
}

static CaromCondition *
parse_value (Parser *parser, const CaromField *field, CaromOrders orders)
{
  /* A field with terms is not held to its range, which may change with the scene's settings. */
  const gboolean is_bounded = field->n_terms == 0 && field->min < field->max;
  const CaromTerm *term = carom_field_find_term (field, parser->token);
  int value = 0;

  if (term != NULL)
    value = term->value;
  else if (takes_only_names (field) ||
           !carom_text_to_int (parser->token, is_bounded ? field->min : G_MININT,
                               is_bounded ? field->max : G_MAXINT, &value, NULL))
    return fail_at_value (parser, field);

  advance (parser);
  return new_node ((CaromCondition){
      .kind = CAROM_CONDITION_COMPARE, .field = field, .orders = orders, .value = value });
}

static CaromCondition *
parse_decimal (Parser *parser, const CaromField *field, CaromOrders orders)
{
  char *end = NULL;
  const double units = g_ascii_strtod (parser->token, &end) * CAROM_FIXED_ONE;

  if (end == parser->token || *end != '\0' || !(fabs (units) <= G_MAXINT))
    return fail (parser, _ ("a number such as 100 or -2.5, of a size below 524288"));

  /* A number between two 4096ths equals no value, and the one below it counts as less. */
  if (floor (units) != units)
    orders = orders & CAROM_ORDER_LESS ? orders | CAROM_ORDER_SAME : orders & ~CAROM_ORDER_SAME;

  advance (parser);
  return new_node ((CaromCondition){ .kind = CAROM_CONDITION_COMPARE,
                                     .field = field,
                                     .orders = orders,
                                     .value = (int) floor (units) });
}

static CaromCondition *
parse_right_side (Parser *parser, const CaromField *field, CaromOrders orders)
{
  if (field->role == CAROM_FIELD_EVENT)
    return parse_events (parser, field, orders);
  return field->is_fixed ? parse_decimal (parser, field, orders)
                         : parse_value (parser, field, orders);
}

static CaromCondition *
parse_comparison (Parser *parser)
{
  const CaromField *field = carom_vocabulary_find_field (parser->vocabulary, parser->token);
  if (field == NULL)
    return fail_at_field (parser);
  advance (parser);

  for (guint i = 0; i < G_N_ELEMENTS (comparisons); i++)
    {
      const CaromOrders orders = comparisons[i].orders;
      const gboolean is_ordering = !(orders & CAROM_ORDER_LESS) != !(orders & CAROM_ORDER_MORE);

      if (!(is_ordering && takes_only_names (field)) && accept (parser, comparisons[i].symbol))
        return parse_right_side (parser, field, orders);
    }
  return fail (parser, takes_only_names (field) ? _ ("= or !=") : _ ("=, !=, <, <=, > or >="));
}

static CaromCondition *
parse_operand (Parser *parser)
{
  if (accept (parser, "not") || accept (parser, "!"))
    {
      CaromCondition *operand = parse_operand (parser);
      return operand != NULL ? new_node ((CaromCondition){ CAROM_CONDITION_NOT, operand }) : NULL;
    }
  if (!accept (parser, "("))
    return parse_comparison (parser);

  g_autoptr (CaromCondition) inner = parse_or (parser);
  if (inner != NULL && !accept (parser, ")"))
    return fail (parser, _ ("a closing bracket"));
  return g_steal_pointer (&inner);
}

/* Takes @left, and frees it if @right failed to parse. */
static CaromCondition *
join (CaromConditionKind kind, CaromCondition *left, CaromCondition *right)
{
  if (right != NULL)
    return new_node ((CaromCondition){ kind, left, right });
  carom_condition_free (left);
  return NULL;
}

static CaromCondition *
parse_and (Parser *parser)
{
  CaromCondition *result = parse_operand (parser);

  while (result != NULL && (accept (parser, "and") || accept (parser, "&&")))
    result = join (CAROM_CONDITION_AND, result, parse_operand (parser));
  return result;
}

static CaromCondition *
parse_or (Parser *parser)
{
  CaromCondition *result = parse_and (parser);

  while (result != NULL && (accept (parser, "or") || accept (parser, "||")))
    result = join (CAROM_CONDITION_OR, result, parse_and (parser));
  return result;
}

CaromCondition *
carom_condition_parse (const char *text, const CaromVocabulary *vocabulary, GError **error)
{
  if (g_utf8_strlen (text, -1) > MAX_LENGTH)
    {
      g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
                   _ ("The condition is over the limit of %d characters"), MAX_LENGTH);
      return NULL;
    }

  g_autofree char *plain = carom_text_plain_spaces (text);
  Parser parser = { .vocabulary = vocabulary, .rest = plain, .error = error };
  advance (&parser);

  CaromCondition *condition = parse_or (&parser);
  if (condition != NULL && *parser.token != '\0')
    {
      carom_condition_free (condition);
      condition = fail (&parser, _ ("“and” or “or”"));
    }
  g_free (parser.token);
  return condition;
}
