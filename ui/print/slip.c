#include "ui/print/slip.h"

#include "core/exercises/exercise-repair.h"
#include "core/homework/homework-code.h"
#include "ui/print/paragraph.h"

#include <glib/gi18n-lib.h>

/* Five rows fit a page of either size. */
#define PICTURE_HEIGHT 122.0
#define TEXT_SIZE 8.5
#define HEADING_SIZE 9.5

/* In characters, so that a row always fits a page. */
#define MAX_QUOTE 240

/* A question's parts, as places in the script's lists. */
typedef struct
{
  const CaromScript *script;
  const CaromExercise *exercise;
  guint number; /* From 1. */
  guint answer;
  guint method; /* The same as @answer if there is no mark for method. */
} Question;

static Question
get_question (const CaromScript *script, guint answer)
{
  const CaromParts *parts = &script->parts;
  const guint question = parts->items[answer].question;
  const gboolean has_method = answer + 1 < parts->len && parts->items[answer + 1].is_method;

  return (Question){ script, script->set->pdata[question], question + 1, answer,
                     answer + has_method };
}

/* A pupil's text as one line of limited length. It is isolated, so that writing from right to left
 * does not reorder the words around it. */
static char *
quote (const char *text)
{
  GString *line = g_string_new (NULL);

  g_string_append_unichar (line, 0x2068);
  for (guint n = 0; *text != '\0' && n < MAX_QUOTE; n++, text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      g_string_append_unichar (line, g_unichar_isspace (c) || g_unichar_iscntrl (c) ? ' ' : c);
    }
  if (*text != '\0')
    g_string_append (line, "…");
  g_string_append_unichar (line, 0x2069);
  return g_string_free (line, FALSE);
}

/* --- A question that lost a mark --- */

/* Where there is no mistake to name, the pupil gets the rule. */
static char *
advise (const Question *question, guint part)
{
  const CaromScript *script = question->script;
  const CaromTopic topic = question->exercise->topic;
  const CaromMistake mistake = script->mistakes[part];

  if (script->is_overridden[part])
    return g_strdup (_ ("Your teacher did not give this the mark."));
  if (mistake == CAROM_MISTAKE_UNREADABLE)
    return g_strdup_printf ("%s (%s)", carom_mistake_explain (mistake),
                            script->parts.items[part].is_method ? carom_method_get_form ()
                                                                : carom_topic_get_form (topic));
  if (mistake == CAROM_MISTAKE_BLANK && script->parts.items[part].is_method)
    return g_strdup (carom_method_get_task (topic));
  if (mistake == CAROM_MISTAKE_BLANK || mistake == CAROM_MISTAKE_UNKNOWN)
    return g_strdup_printf (_ ("Remember: %s"), carom_topic_get_rule (topic));
  return g_strdup (carom_mistake_explain (mistake));
}

static void
write_advice (GString *markup, const Question *question, guint part)
{
  g_autofree char *advice = advise (question, part);

  carom_markup_add_line (markup, "<i>%s</i>", advice);
}

static char *
quote_part (const Question *question, guint part)
{
  const CaromScript *script = question->script;
  g_autofree char *typed = carom_answers_quote (script->answers, script->parts.items[part]);

  return *typed != '\0' ? quote (typed) : g_strdup (C_ ("answer", "none"));
}

static void
write_part (GString *markup, const Question *question, guint part)
{
  const CaromScript *script = question->script;
  const gboolean is_method = script->parts.items[part].is_method;
  g_autofree char *given = quote_part (question, part);
  g_autofree char *right = carom_part_solve (script->parts.items[part], script->set);
  const char *label = is_method ? _ ("Your values:") : _ ("Your answer:");

  if (script->has_mark[part])
    {
      carom_markup_add (markup, "%s <b>%s</b>\u2003%s", label, given, _ ("That earns its mark."));
      return;
    }

  carom_markup_add (markup, "%s <b>%s</b>\u2003%s\u00a0<b>%s</b>", label, given,
                    is_method ? _ ("Right values:") : _ ("Right answer:"), right);
  write_advice (markup, question, part);
}

static GString *
write_prompt (const Question *question)
{
  GString *markup = g_string_new (NULL);
  g_autofree char *prompt = carom_exercise_ask (question->exercise);

  carom_markup_add_title (markup, question->exercise, question->number);
  carom_markup_add_line (markup, "%s", prompt);
  return markup;
}

typedef struct
{
  CaromTypesetter *typesetter;
  CaromRowStyle style;
  GArray *rows;
} Setter;

static CaromExerciseRow *
add_row (const Setter *setter, CaromRowKind kind, const Question *question, const GString *markup)
{
  const CaromExerciseRow row = carom_exercise_row_new (setter->typesetter, setter->style, kind,
                                                       question->exercise, markup->str);

  g_array_append_val (setter->rows, row);
  return &g_array_index (setter->rows, CaromExerciseRow, setter->rows->len - 1);
}

static void
add_question (const Setter *setter, const Question *question)
{
  g_autoptr (GString) markup = write_prompt (question);

  for (guint part = question->answer; part <= question->method; part++)
    write_part (markup, question, part);
  carom_markup_add_working (markup, question->exercise);
  add_row (setter, CAROM_ROW_ANSWER, question, markup);
}

/* Its answer is a table, so it has a row for what the balls do and one for the table itself. */
static void
add_repair (const Setter *setter, const Question *question)
{
  CaromTable table = question->exercise->table;
  const gboolean is_given =
      carom_repair_parse (question->script->answers->typed[question->number - 1], &table);
  g_autofree char *report = carom_repair_report (question->exercise, &table);
  g_autofree char *caption = g_strdup_printf (is_given ? _ ("Your table for question %u")
                                                       : _ ("The table for question %u"),
                                              question->number);
  g_autoptr (GString) run = write_prompt (question);
  g_autoptr (GString) cells = g_string_new (NULL);

  if (!is_given)
    carom_markup_add (run, "%s <b>%s</b>", _ ("Your answer:"), C_ ("answer", "none"));
  carom_markup_add (run, "%s", report);
  write_advice (run, question, question->answer);
  add_row (setter, CAROM_ROW_RUN, question, run)->table = table;

  carom_markup_add (cells, "<b>%s</b>", caption);
  carom_markup_add_working (cells, question->exercise);
  add_row (setter, CAROM_ROW_TABLE, question, cells)->table = table;
}

/* --- The slip --- */

static void
set_headings (CaromSlip *slip, const Setter *setter, const CaromScript *script, const char *right)
{
  g_autofree char *name = quote (script->answers->name);
  g_autofree char *code = carom_homework_format_code (script->answers->homework);
  g_autofree char *total =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Homework %s: %u of %u mark",
                                    "Homework %s: %u of %u marks", script->parts.len),
                       code, script->total, script->parts.len);
  g_autoptr (GString) first = g_string_new (NULL);
  g_autoptr (GString) later = g_string_new (NULL);

  /* The mark keeps a name that is written from right to left in the same corner as the others. */
  carom_markup_add (first, "\u200e<span size='x-large'><b>%s</b></span>\u2003<b>%s</b>", name,
                    total);
  if (*right != '\0')
    carom_markup_add_line (first, "%s %s", _ ("Questions with full marks:"), right);
  carom_markup_add (later, "\u200e<b>%s</b>\u2003%s", name, _ ("(continued)"));

  slip->heading =
      carom_paragraph_new (setter->typesetter, first->str, HEADING_SIZE, setter->style.width);
  slip->later_heading =
      carom_paragraph_new (setter->typesetter, later->str, HEADING_SIZE, setter->style.width);
}

CaromSlip *
carom_slip_new (CaromTypesetter *typesetter, const CaromScript *script, double width)
{
  CaromSlip *slip = g_new0 (CaromSlip, 1);
  const Setter setter = { typesetter,
                          { width, PICTURE_HEIGHT, TEXT_SIZE },
                          carom_exercise_rows_new () };
  g_autoptr (GString) right = g_string_new (NULL);

  for (guint part = 0; part < script->parts.len;)
    {
      const Question question = get_question (script, part);

      if (script->has_mark[question.answer] && script->has_mark[question.method])
        g_string_append_printf (right, "%s%u", right->len > 0 ? ", " : "", question.number);
      else if (question.exercise->topic == CAROM_TOPIC_REPAIR)
        add_repair (&setter, &question);
      else
        add_question (&setter, &question);
      part = question.method + 1;
    }

  slip->rows = setter.rows;
  set_headings (slip, &setter, script, right->str);
  return slip;
}

void
carom_slip_free (CaromSlip *slip)
{
  g_object_unref (slip->heading);
  g_object_unref (slip->later_heading);
  g_array_unref (slip->rows);
  g_free (slip);
}
