#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/figures/findings.h"
#include "core/typed/typed.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static gboolean
read_value (CaromFigure *figure, guint index, const char *typed, GError **error)
{
  const CaromQuantity quantity =
      figure->type->is_angle[index] ? CAROM_QUANTITY_DEGREES : CAROM_QUANTITY_NUMBER;

  if (carom_typed_read_exact (typed, CAROM_DIALECT_C, quantity, figure->values[index], error))
    return TRUE;

  g_prefix_error (error, "%s: ", figure->type->values[index]);
  return FALSE;
}

static gboolean
answer (CaromFigureKind kind, GStrv numbers, GError **error)
{
  g_autoptr (CaromFigure) figure = carom_figure_new (kind);

  for (guint i = 0; i < figure->type->n_values && numbers[i] != NULL; i++)
    if (!read_value (figure, i, numbers[i], error))
      return FALSE;
  if (!carom_figure_kind_check_count (kind, g_strv_length (numbers), error))
    return FALSE;

  g_auto (CaromFindings) findings;

  carom_findings_init (&findings, figure);
  puts (findings.report->str);
  return TRUE;
}

static GStrv
split (CaromFigureKind kind, const char *text, GError **error)
{
  return carom_typed_split (text, CAROM_DIALECT_C, carom_figure_types[kind]->n_values, error);
}

/* Reads up to the next CR or LF, or just past the limit. Returns the last character read. */
static int
read_line (GString *line)
{
  g_string_truncate (line, 0);
  for (;;)
    {
      const int c = getchar ();

      if (c == EOF || c == '\r' || c == '\n' || line->len > (gsize) CAROM_MAX_FILE_MIB << 20)
        return c;
      g_string_append_c (line, (char) c);
    }
}

static gboolean
check_line (const GString *line, GError **error)
{
  if (ferror (stdin))
    return carom_reject (error, "%s", g_strerror (errno));
  if (line->len > (gsize) CAROM_MAX_FILE_MIB << 20)
    return carom_reject (error, _ ("The line is over the limit of %d MiB"), CAROM_MAX_FILE_MIB);
  if (!g_utf8_validate_len (line->str, line->len, NULL))
    return carom_reject (error, _ ("This is not UTF-8 text; save it as UTF-8"));
  return TRUE;
}

static gboolean
answer_line (CaromFigureKind kind, const char *line, GError **error)
{
  g_auto (GStrv) numbers = split (kind, line, error);

  return numbers != NULL && (*numbers == NULL || answer (kind, numbers, error));
}

/* Each answer is flushed, since a person or a program may wait for it before asking again. */
static gboolean
answer_standard_input (CaromFigureKind kind, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  guint64 n_lines = 0;

  for (int end = '\n'; end != EOF && fflush (stdout) == 0;)
    {
      const gboolean follows_cr = end == '\r';

      end = read_line (line);
      if (follows_cr && end == '\n' && line->len == 0)
        continue;

      n_lines++;
      if (!check_line (line, error) || !answer_line (kind, line->str, error))
        {
          g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, n_lines);
          g_prefix_error (error, _ ("Standard input, line %s: "), number);
          return FALSE;
        }
    }
  return TRUE;
}

/* An argument is one number, unless there are points or lists among them. */
static gboolean
answer_arguments (CaromFigureKind kind, GStrv arguments, GError **error)
{
  g_autofree char *line = g_strjoinv (" ", arguments);
  g_auto (GStrv) numbers =
      strpbrk (line, ",;|") != NULL ? split (kind, line, error) : g_strdupv (arguments);
  g_autoptr (GError) cause = NULL;

  if (numbers == NULL)
    return FALSE;
  if (!carom_figure_kind_check_count (kind, g_strv_length (numbers), &cause))
    return carom_misused (error, "%s", cause->message);
  return answer (kind, numbers, error);
}

static void
describe_figures (GOptionContext *context)
{
  g_autoptr (GString) text = g_string_new (_ ("Figures and their numbers:"));

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autofree char *values = carom_figure_kind_list_values (kind);
      g_string_append_printf (text, "\n  %-10s%s", carom_figure_types[kind]->name, values);
    }
  g_string_append_printf (text, "\n\n%s\n",
                          _ ("With - for the numbers, it answers each line of standard input."));
  g_option_context_set_description (context, text->str);
}

/* Returns the arguments that are not options. GOption never sees them, since it would take a
 * negative number for one. */
static GStrv
parse_options (GOptionContext *context, GStrv arguments, GError **error)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *file = NULL;

  g_strv_builder_add (options, arguments[0]);
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    if (!g_str_has_prefix (*argument, "--") && !g_str_equal (*argument, "-h"))
      g_strv_builder_add (words, *argument);
    else if (!g_str_equal (*argument, "--"))
      g_strv_builder_add (options, *argument);

  g_auto (GStrv) parsed = g_strv_builder_end (options);
  return carom_parse_arguments (context, &parsed, &file, error) ? g_strv_builder_end (words) : NULL;
}

gboolean
carom_command_calc (GOptionContext *context, GStrv *arguments, GError **error)
{
  CaromFigureKind kind = CAROM_N_FIGURES;

  describe_figures (context);
  g_auto (GStrv) words = parse_options (context, *arguments, error);
  if (words == NULL)
    return FALSE;
  if (words[0] == NULL)
    return carom_misused (error, _ ("Name a figure"));
  if (!carom_figure_kind_from_name (words[0], &kind))
    return carom_misused (error, _ ("There is no figure “%s”"), words[0]);

  if (g_strv_length (words) == 2 && g_str_equal (words[1], "-"))
    return answer_standard_input (kind, error);
  return answer_arguments (kind, words + 1, error);
}
