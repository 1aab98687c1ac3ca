#include "core/predict/predict-figure.h"

#include "core/figures/findings.h"
#include "core/figures/working.h"

#include <glib/gi18n-lib.h>

CaromMistake
carom_judge_verdict (const CaromFigure *figure, CaromGuess guess)
{
  return guess.verdict == carom_figure_find_verdict (figure) ? CAROM_MISTAKE_NONE
                                                             : CAROM_MISTAKE_UNKNOWN;
}

const CaromFigureQuestion carom_region_question = {
  .text = N_ ("Where is P?"),
  .judge = carom_judge_verdict,
  .options = { { N_ ("Undefined"), CAROM_REGION_UNDEFINED },
               { N_ ("Inside"), CAROM_REGION_INSIDE },
               { N_ ("On the Boundary"), CAROM_REGION_BOUNDARY },
               { N_ ("Outside"), CAROM_REGION_OUTSIDE } },
};

static const CaromSignStep *
find_next_sign (const CaromFigureType *type, guint stage)
{
  for (guint i = 0; i < type->n_signs; i++)
    if (type->signs[i].stage > stage)
      return &type->signs[i];
  return NULL;
}

CaromPrompt
carom_figure_ask (const CaromFigure *figure, guint stage, CaromAngleUnit unit)
{
  const CaromSignStep *sign = find_next_sign (figure->type, stage);
  const CaromFigureQuestion *question = figure->type->question;
  const char *letters = figure->type->points;

  if (sign != NULL)
    return carom_prompt_for_sign (g_strdup_printf (_ ("What is the sign of %c against %c→%c?"),
                                                   letters[sign->point], letters[sign->from],
                                                   letters[sign->to]));

  const gboolean is_in_radians = unit == CAROM_RADIANS && question->text_in_radians != NULL;
  CaromPrompt prompt = { question->n_numbers > 0 ? CAROM_PROMPT_TYPED : CAROM_PROMPT_ONE_OF,
                         g_strdup (
                             _ (is_in_radians ? question->text_in_radians : question->text)) };

  for (guint i = 0; i < CAROM_MAX_OPTIONS && question->options[i].label != NULL; i++)
    prompt.options[i] = _ (question->options[i].label);
  return prompt;
}

static gboolean
read_guess (const CaromFigureQuestion *question, CaromReply reply, CaromAngleUnit unit,
            CaromGuess *guess, GError **error)
{
  if (question->n_numbers == 2)
    return carom_reply_read_pair (reply, guess->numbers, error);
  return carom_reply_read_number (reply,
                                  question->text_in_radians == NULL ? CAROM_QUANTITY_ESTIMATE
                                  : unit == CAROM_RADIANS           ? CAROM_QUANTITY_RADIANS
                                                                    : CAROM_QUANTITY_DEGREES,
                                  guess->numbers, error);
}

static CaromMistake
judge_typed (const CaromFigure *figure, CaromReply reply, CaromAngleUnit unit, GError **error)
{
  const CaromFigureQuestion *question = figure->type->question;
  g_auto (CaromFindings) findings;
  CaromGuess guess = { 0 };

  carom_findings_init (&findings, figure);
  if (carom_typed_says (reply.text, "none") || carom_typed_says (reply.text, "undefined"))
    return findings.has_result ? CAROM_MISTAKE_UNKNOWN : CAROM_MISTAKE_NONE;
  if (!read_guess (question, reply, unit, &guess, error) || !findings.has_result)
    return CAROM_MISTAKE_UNKNOWN;
  return question->judge (figure, guess);
}

CaromFigureJudgement
carom_figure_judge (const CaromFigure *figure, guint stage, CaromReply reply, CaromAngleUnit unit,
                    GError **error)
{
  const CaromSignStep *sign = find_next_sign (figure->type, stage);
  const CaromFigureQuestion *question = figure->type->question;

  if (sign != NULL)
    return (CaromFigureJudgement){ carom_mistake_in_sign (carom_sign_step_find (sign, figure),
                                                          carom_reply_get_sign (reply)),
                                   sign->stage };
  if (question->n_numbers > 0)
    return (CaromFigureJudgement){ judge_typed (figure, reply, unit, error), G_MAXUINT };
  return (CaromFigureJudgement){
    question->judge (figure, (CaromGuess){ question->options[reply.choice].verdict }), G_MAXUINT
  };
}
