/* Predicting a figure whose working is shown only up to a stage. */

#pragma once

#include "core/geometry/figure.h"
#include "core/predict/prompt.h"

typedef struct
{
  CaromMistake mistake;
  guint stage; /* The one that shows the answer; G_MAXUINT for the verdict. */
} CaromFigureJudgement;

/* For the next sign, or else for the result. */
CaromPrompt carom_figure_ask (const CaromFigure *figure, guint stage);

/* Sets @error if the reply cannot be read. */
CaromFigureJudgement carom_figure_judge (const CaromFigure *figure, guint stage, CaromReply reply,
                                         GError **error);
