#include "app/cli/command.h"
#include "app/cli/inputs.h"
#include "core/base/error.h"
#include "core/figures/case-search.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *
list_figures (void)
{
  GString *names = g_string_new (NULL);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (carom_figure_test_is_exact (carom_figure_types[kind]->test))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              carom_figure_kind_get_name (kind));
  return g_string_free (names, FALSE);
}

static gboolean
check (CaromFigureKind kind, const char *path, GError **error)
{
  g_autoptr (CaromProgram) program = carom_input_program (path, error);

  if (program == NULL)
    return FALSE;

  g_auto (CaromCaseSearch) search = carom_search_cases (kind, program, NULL);
  g_autofree char *example =
      search.example != NULL ? g_strdelimit (carom_figure_format (search.example), " ", ',') : NULL;

  if (search.failure != NULL)
    {
      carom_reject (error, _ ("case %s: line %d: %s"), example, search.failure->failed_line,
                    search.failure->failure);
      return carom_name_input (error, path);
    }

  printf ("cases=%u wrong=%u", search.n_cases, search.n_wrong);
  if (example != NULL)
    printf (" example=%s", example);
  putchar ('\n');
  return TRUE;
}

gboolean
carom_command_check (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_autofree char *known = list_figures ();
  g_autofree char *description = g_strdup_printf (_ ("The figures are %s."), known);
  g_auto (GStrv) words = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &words }, { NULL }
  };
  const char *rest = NULL;
  CaromFigureKind kind = CAROM_N_FIGURES;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_description (context, description);
  if (!carom_parse_arguments (context, arguments, &rest, error))
    return FALSE;
  if (words == NULL || g_strv_length (words) != 2)
    return carom_misused (error, _ ("Name a figure, and then the file of its program"));
  if (!carom_figure_kind_from_name (words[0], &kind) ||
      !carom_figure_test_is_exact (carom_figure_types[kind]->test))
    return carom_misused (error, _ ("“%s” cannot be checked; the figures are %s"), words[0], known);
  return check (kind, words[1], error);
}
