#include "core/figures/figure.h"

#include "core/base/error.h"

#include <glib/gi18n-lib.h>

#define LIST_TYPE(KIND, name) [KIND] = &carom_figure_type_##name,

const CaromFigureType *const carom_figure_types[] = { CAROM_FOR_EACH_FIGURE (LIST_TYPE) };

const char *
carom_figure_kind_get_name (CaromFigureKind kind)
{
  return carom_figure_types[kind]->name;
}

gboolean
carom_figure_kind_from_name (const char *name, CaromFigureKind *kind)
{
  for (CaromFigureKind candidate = 0; candidate < CAROM_N_FIGURES; candidate++)
    if (g_ascii_strcasecmp (name, carom_figure_types[candidate]->name) == 0)
      {
        *kind = candidate;
        return TRUE;
      }
  return FALSE;
}

char *
carom_figure_kind_list_values (CaromFigureKind kind)
{
  const CaromFigureType *type = carom_figure_types[kind];
  GString *list = g_string_new (type->values[0]);

  for (guint i = 1; i < type->n_values; i++)
    g_string_append_printf (list, " %s", type->values[i]);
  return g_string_free (list, FALSE);
}

gboolean
carom_figure_kind_check_count (CaromFigureKind kind, guint n_values, GError **error)
{
  const CaromFigureType *type = carom_figure_types[kind];

  if (n_values == type->n_values)
    return TRUE;

  g_autofree char *names = carom_figure_kind_list_values (kind);
  return carom_reject (error, _ ("“%s” takes %u numbers (%s), not %u"), type->name, type->n_values,
                       names, n_values);
}

CaromFigure *
carom_figure_new (CaromFigureKind kind)
{
  CaromFigure *figure = g_atomic_rc_box_new (CaromFigure);

  figure->kind = kind;
  figure->type = carom_figure_types[kind];
  for (guint i = 0; i < CAROM_MAX_VALUES; i++)
    mpq_init (figure->values[i]);
  return figure;
}

CaromFigure *
carom_figure_copy (const CaromFigure *figure)
{
  CaromFigure *copy = carom_figure_new (figure->kind);

  for (guint i = 0; i < CAROM_MAX_VALUES; i++)
    mpq_set (copy->values[i], figure->values[i]);
  return copy;
}

CaromFigure *
carom_figure_ref (CaromFigure *figure)
{
  return g_atomic_rc_box_acquire (figure);
}

static void
clear_values (gpointer data)
{
  CaromFigure *figure = data;

  for (guint i = 0; i < CAROM_MAX_VALUES; i++)
    mpq_clear (figure->values[i]);
}

void
carom_figure_unref (CaromFigure *figure)
{
  g_atomic_rc_box_release_full (figure, clear_values);
}

static gboolean
parse_value (CaromFigure *figure, guint index, const char *word, GError **error)
{
  if (carom_number_parse (word, CAROM_NOTATION_C, figure->values[index], error))
    return TRUE;

  g_prefix_error (error, "%s: ", figure->type->values[index]);
  return FALSE;
}

/* The words are in @text, which is cut up to end them. */
static GPtrArray *
split_words (char *text)
{
  GPtrArray *words = g_ptr_array_new ();
  gboolean is_in_word = FALSE;

  for (char *at = text, *next = NULL; *at != '\0'; at = next)
    {
      const gboolean is_space = g_unichar_isspace (g_utf8_get_char (at));

      next = g_utf8_next_char (at);
      if (is_space)
        *at = '\0';
      else if (!is_in_word)
        g_ptr_array_add (words, at);
      is_in_word = !is_space;
    }
  return words;
}

CaromFigure *
carom_figure_parse (CaromFigureKind kind, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GPtrArray) words = split_words (valid);
  g_autoptr (CaromFigure) figure = carom_figure_new (kind);

  for (guint i = 0; i < MIN (words->len, figure->type->n_values); i++)
    if (!parse_value (figure, i, words->pdata[i], error))
      return NULL;
  return carom_figure_kind_check_count (kind, words->len, error) ? g_steal_pointer (&figure) : NULL;
}

char *
carom_figure_format (const CaromFigure *figure)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < figure->type->n_values; i++)
    {
      g_autofree char *number = carom_number_to_decimal (figure->values[i], CAROM_NOTATION_C);
      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", number);
    }
  return g_string_free (text, FALSE);
}

const CaromReason *
carom_figure_find_reason (const CaromFigure *figure, const char *name)
{
  for (const CaromReason *reason = figure->type->reasons; reason != NULL && reason->name != NULL;
       reason++)
    if (g_strcmp0 (reason->name, name) == 0)
      return reason;
  return NULL;
}

gboolean
carom_figure_equal (const CaromFigure *a, const CaromFigure *b)
{
  if (a->kind != b->kind)
    return FALSE;

  for (guint i = 0; i < a->type->n_values; i++)
    if (!mpq_equal (a->values[i], b->values[i]))
      return FALSE;
  return TRUE;
}
