/* Predicting a figure whose working is shown only up to a stage. */

#pragma once

#include "core/figures/figure.h"
#include "core/predict/prompt.h"

typedef struct
{
  const char *label;
  int verdict;
} CaromOption;

/* The option's verdict, or the numbers that were typed. */
typedef struct
{
  int verdict;
  double numbers[2];
} CaromGuess;

/* What is asked after a figure's signs. Its texts are untranslated. */
struct _CaromFigureQuestion
{
  const char *text;

  /* A typed guess gets here only if the figure's findings have a result. */
  CaromMistake (*judge) (const CaromFigure *figure, CaromGuess guess);

  guint n_numbers; /* How many to type, or 0 to choose among the options. */
  CaromOption options[CAROM_MAX_OPTIONS];

  const char *text_in_radians; /* Only if the number is an angle. The guess is in degrees. */
};

/* A judge that knows no usual slips. */
CaromMistake carom_judge_verdict (const CaromFigure *figure, CaromGuess guess);

/* For a figure whose verdict is the CaromRegion of its point P. */
extern const CaromFigureQuestion carom_region_question;

typedef struct
{
  CaromMistake mistake;
  guint stage; /* The one that shows the answer; G_MAXUINT for the verdict. */
} CaromFigureJudgement;

/* For the next sign, or else for the result. */
CaromPrompt carom_figure_ask (const CaromFigure *figure, guint stage, CaromAngleUnit unit);

/* Sets @error if the reply cannot be read. */
CaromFigureJudgement carom_figure_judge (const CaromFigure *figure, guint stage, CaromReply reply,
                                         CaromAngleUnit unit, GError **error);
