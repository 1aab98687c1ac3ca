#include "app/cli/command.h"
#include "app/cli/topic-list.h"
#include "core/base/text.h"
#include "core/homework/homework-code.h"
#include "ui/web/homework-page.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  char *topics, *questions, *seed, *output;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->topics);
  g_free (options->questions);
  g_free (options->seed);
  g_free (options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
read_length (const char *text, CaromHomework *homework, GError **error)
{
  const CaromLengths lengths = carom_homework_find_lengths (homework->topics);
  int length = (int) lengths.usual;

  if (text != NULL &&
      !carom_text_to_int (text, (int) lengths.least, (int) lengths.most, &length, NULL))
    return carom_misused (error,
                          _ ("--questions: These topics can have from %u to %u questions in all"),
                          lengths.least, lengths.most);

  homework->n_questions = length;
  return TRUE;
}

static gboolean
read_choices (const Options *options, CaromHomework *homework, GError **error)
{
  int seed = g_random_int_range (0, CAROM_N_SHORT_SEEDS);

  if (options->seed == NULL && options->topics == NULL)
    return carom_misused (error, _ ("Choose the topics with --topics, or give a homework’s code"));
  if (options->seed != NULL &&
      !carom_text_to_int (options->seed, 0, CAROM_MAX_HOMEWORK_SEED, &seed, error))
    return carom_blame_option (error, "--seed");

  *homework = carom_homework_standard (seed);
  if (options->topics == NULL && options->questions == NULL)
    return TRUE;

  homework->is_standard = FALSE;
  return carom_read_topic_list (options->topics, CAROM_ALL_TOPICS, &homework->topics, error) &&
         read_length (options->questions, homework, error);
}

static gboolean
read_homework (const Options *options, const char *code, CaromHomework *homework, GError **error)
{
  if (code == NULL)
    return read_choices (options, homework, error);
  if (options->topics != NULL || options->questions != NULL || options->seed != NULL)
    return carom_misused (error, _ ("A code already has its topics, questions and seed"));

  g_autofree char *text = g_utf8_make_valid (code, -1);

  return carom_homework_parse_code (text, homework, error);
}

static gboolean
save_page (CaromHomework homework, const char *path, GError **error)
{
  g_autoptr (GFile) file = carom_file_new_for_argument (path);

  if (!carom_file_has_extension (file, (const char *const[]){ "html", "htm", NULL }))
    return carom_misused (error, _ ("Name a file that ends in .html, with -o"));
  return carom_homework_page_save (homework, file, error);
}

gboolean
carom_command_homework (GOptionContext *context, GStrv *arguments, GError **error)
{
  g_auto (Options) options = { 0 };
  g_autofree char *names = carom_format_topic_list (CAROM_ALL_TOPICS);
  g_autofree char *description = g_strdup_printf (_ ("The topics are %s."), names);
  const char *given_code = NULL;
  CaromHomework homework = { 0 };
  const GOptionEntry entries[] = {
    { "topics", 0, 0, G_OPTION_ARG_STRING, &options.topics,
      N_ ("Which topics, with commas between them"), N_ ("LIST") },
    { "questions", 0, 0, G_OPTION_ARG_STRING, &options.questions,
      N_ ("How many questions in all; two for each topic by default"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &options.seed,
      N_ ("The number that chooses the questions"), "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("Also write the homework as a web page"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_description (context, description);
  if (!carom_parse_arguments (context, arguments, &given_code, error) ||
      !read_homework (&options, given_code, &homework, error) ||
      (options.output != NULL && !save_page (homework, options.output, error)))
    return FALSE;

  g_autofree char *code = carom_homework_format_code (homework);

  puts (code);
  return TRUE;
}
