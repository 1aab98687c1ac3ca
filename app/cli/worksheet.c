#include "ui/print/worksheet.h"

#include "app/cli/command.h"
#include "app/cli/topic-list.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

typedef struct
{
  char *seed, *paper, *topics, *questions, *variants, *output, *key, *worked_key;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->seed);
  g_free (options->paper);
  g_free (options->topics);
  g_free (options->questions);
  g_free (options->variants);
  g_free (options->output);
  g_free (options->key);
  g_free (options->worked_key);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
read_number (const char *option, const char *text, int min, int max, guint *value, GError **error)
{
  int number = (int) *value;

  if (text != NULL && !carom_text_to_int (text, min, max, &number, error))
    return carom_blame_option (error, option);
  *value = number;
  return TRUE;
}

static gboolean
read_paper (const char *name, CaromPaper *paper, GError **error)
{
  if (name == NULL || g_ascii_strcasecmp (name, "a4") == 0)
    *paper = CAROM_PAPER_A4;
  else if (g_ascii_strcasecmp (name, "letter") == 0)
    *paper = CAROM_PAPER_LETTER;
  else
    return carom_misused (error, _ ("--paper: There is no paper “%s”; use a4 or letter"), name);
  return TRUE;
}

static gboolean
read_plan (const Options *options, CaromWorksheetPlan *plan, GError **error)
{
  *plan = (CaromWorksheetPlan){ .topics = CAROM_PAPER_TOPICS, .n_each = 1, .n_variants = 1 };
  if (options->seed == NULL)
    return carom_misused (error, _ ("Choose the questions with a number, given with --seed"));

  return read_number ("--seed", options->seed, 0, G_MAXINT32, &plan->seed, error) &&
         read_number ("--questions", options->questions, 1, CAROM_MAX_PER_TOPIC, &plan->n_each,
                      error) &&
         read_number ("--variants", options->variants, 1, CAROM_MAX_VARIANTS, &plan->n_variants,
                      error) &&
         read_paper (options->paper, &plan->paper, error) &&
         carom_read_topic_list (options->topics, CAROM_PAPER_TOPICS, &plan->topics, error);
}

static gboolean
save (const CaromWorksheetPlan *plan, CaromWorksheetPart part, const char *name, GError **error)
{
  g_autoptr (CaromArtwork) artwork = carom_worksheet_new (plan, part);
  g_autoptr (GFile) file = carom_file_new_for_argument (name);

  return carom_artwork_save (artwork, CAROM_FORMAT_PDF, file, error);
}

static gboolean
is_same_file (const char *name, const char *other_name)
{
  if (other_name == NULL)
    return FALSE;

  g_autoptr (GFile) file = carom_file_new_for_argument (name);
  g_autoptr (GFile) other = carom_file_new_for_argument (other_name);

  return g_file_equal (file, other);
}

static gboolean
check_names (const Options *options, GError **error)
{
  const char *key = options->key;
  const char *worked = options->worked_key;

  if (options->output == NULL || !carom_file_name_is_pdf (options->output))
    return carom_misused (error, _ ("Name a file that ends in .pdf, with -o"));
  if (key != NULL && (!carom_file_name_is_pdf (key) || is_same_file (key, options->output)))
    return carom_misused (error, _ ("%s needs a file of its own that ends in .pdf"), "--key");
  if (worked != NULL && (!carom_file_name_is_pdf (worked) ||
                         is_same_file (worked, options->output) || is_same_file (worked, key)))
    return carom_misused (error, _ ("%s needs a file of its own that ends in .pdf"),
                          "--worked-key");
  return TRUE;
}

static gboolean
save_parts (const Options *options, const CaromWorksheetPlan *plan, GError **error)
{
  const char *const names[CAROM_N_WORKSHEET_PARTS] = {
    [CAROM_WORKSHEET_QUESTIONS] = options->output,
    [CAROM_WORKSHEET_KEY] = options->key,
    [CAROM_WORKSHEET_WORKED_KEY] = options->worked_key,
  };

  for (CaromWorksheetPart part = 0; part < CAROM_N_WORKSHEET_PARTS; part++)
    if (names[part] != NULL && !save (plan, part, names[part], error))
      return FALSE;
  return TRUE;
}

gboolean
carom_command_worksheet (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (Options) options = { 0 };
  const char *stray = NULL;
  CaromWorksheetPlan plan;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed,
      N_ ("The number that chooses the questions"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_ ("The PDF file to write"),
      N_ ("FILE") },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, &options.key, N_ ("Write the answers to this PDF file"),
      N_ ("FILE") },
    { "worked-key", 0, 0, G_OPTION_ARG_FILENAME, &options.worked_key,
      N_ ("Write the answers with pictures and working to this PDF file"), N_ ("FILE") },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &options.paper, N_ ("The paper’s size; A4 by default"),
      "a4|letter" },
    { "topics", 0, 0, G_OPTION_ARG_STRING, &options.topics, N_ ("Which topics; all by default"),
      "mask,look-up,path,map,lor,cone,triangle,cross" },
    { "questions", 0, 0, G_OPTION_ARG_STRING, &options.questions,
      N_ ("How many questions on each topic"), "N" },
    { "variants", 0, 0, G_OPTION_ARG_STRING, &options.variants, N_ ("How many different sheets"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!carom_parse_arguments (context, arguments, &stray, error))
    return FALSE;
  if (stray != NULL)
    return carom_misused (error, _ ("A worksheet reads no file; name the one to write with -o"));
  return read_plan (&options, &plan, error) && check_names (&options, error) &&
         save_parts (&options, &plan, error);
}
