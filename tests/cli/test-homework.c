/* The homework command. tests/web tries the page that it writes. */

#include "core/homework/homework-code.h"
#include "tests/cli/cli.h"

#define TOPIC(name) (1U << CAROM_TOPIC_##name)

typedef struct
{
  const char *name, *arguments;
  CaromHomework homework;
} Choice;

/* clang-format off */
static const Choice choices[] = {
  { "chosen", "--topics 'Cone, mask' --questions 5 --seed 9", { 9, TOPIC (MASK) | TOPIC (CONE), 5 } },
  { "usual-length", "--topics mask,repair --seed 9", { 9, TOPIC (MASK) | TOPIC (REPAIR), 3 } },
  { "bare-seed", "--seed 2026", { 2026, CAROM_PAPER_TOPICS | TOPIC (REPAIR), 17, TRUE } },
  { "code", "'ptq fwm fxt'", { 2026, TOPIC (MASK) | TOPIC (CONE) | TOPIC (REPAIR), 4 } },
};
/* clang-format on */

static void
test_choice (gconstpointer data)
{
  const Choice *choice = data;
  g_autofree char *command = g_strconcat ("homework ", choice->arguments, NULL);
  g_autofree char *output = carom_cli_get_output (command);
  g_autofree char *code = carom_homework_format_code (choice->homework);
  g_autofree char *line = g_strconcat (code, "\n", NULL);

  g_assert_cmpstr (output, ==, line);
}

typedef struct
{
  const char *name, *arguments;
  int status;
  const char *message;
} Refusal;

static const Refusal refusals[] = {
  { "nothing", "", 2, "Choose the topics" },
  { "topic", "--topics masks", 2, "no topic “masks”; use some of: step, mask," },
  { "too-few", "--topics mask,map --questions 1", 2, "from 2 to 20 questions" },
  { "too-many", "--topics mask,repair --questions 12", 2, "from 2 to 11 questions" },
  { "seed", "--topics mask --seed -1", 2, "--seed" },
  { "code-and-seed", "7 --seed 7", 2, "A code already has" },
  { "suffix", "--topics mask -o page.pdf", 2, ".html" },
  { "mistyped", "BBB-BBB-BBC", 1, "mistyped" },
  { "vowel", "BBB-BAB-BBB", 1, "No homework code has “A”" },
  { "short", "BBB-BBB-BB", 1, "too few or too many letters" },
  { "folder", "--topics mask -o nowhere/page.html", 1, "page.html" },
};

static void
test_refusal (gconstpointer data)
{
  const Refusal *refusal = data;
  g_autofree char *command = g_strconcat ("homework ", refusal->arguments, NULL);

  carom_cli_assert_refused (command, refusal->status, refusal->message);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/homework/choice", choices, test_choice);
  carom_test_add_cases ("/homework/refusal", refusals, test_refusal);
  return g_test_run ();
}
