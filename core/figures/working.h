/* A figure's formula with its numbers put in, step by step, and its verdict in words. */

#pragma once

#include "core/figures/figure.h"

/* A term has the colour of the thing in the picture that it measures. */
typedef enum
{
  CAROM_INK_PLAIN,
  CAROM_INK_FIRST,
  CAROM_INK_SECOND,
  CAROM_INK_THIRD,
  CAROM_INK_PLUS,
  CAROM_INK_MINUS,
  CAROM_N_INKS,
} CaromInk;

/* In inked text, the control character CAROM_INK_CODE + ink changes to that ink. */
#define CAROM_INK_CODE 0x10

static inline gboolean
carom_is_ink_code (char c)
{
  return c >= CAROM_INK_CODE && c < CAROM_INK_CODE + CAROM_N_INKS;
}

#define CAROM_MAX_STEPS 5

typedef struct
{
  const char *title;
  const char *formula;
  const char *preview; /* The title, without any of the answer. */
} CaromWorkingStep;

/* All of its text is inked. */
struct _CaromWorking
{
  CaromWorkingStep steps[CAROM_MAX_STEPS];
  guint n_steps;
  const char *verdict;

  /* A heading that names a simpler test, and what that test says instead. NULL unless it is wrong.
   */
  const char *failed_short_cut;
  const char *short_cut_fault;

  gboolean has_y_up;
  CaromAngleUnit angle_unit;
  GStringChunk *text;
};

/* A step that works out the LOR of one point against the line through two others. */
struct _CaromSignStep
{
  guint stage; /* Its place in the working, from 1. */
  guint from, to, point;
  CaromInk ink;
};

int carom_sign_step_find (const CaromSignStep *step, const CaromFigure *figure);

/* @has_y_up keeps the words left, right and clockwise true. */
CaromWorking *carom_working_new (const CaromFigure *figure, gboolean has_y_up);
/* The working of one of the figure's reasons, or its own if @reason is NULL. */
CaromWorking *carom_working_new_full (const CaromFigure *figure, CaromFigureStyle style,
                                      const CaromReason *reason);
void carom_working_free (CaromWorking *working);

char *carom_inked_to_plain (const char *inked);

static inline CaromInk
carom_sign_get_ink (int sign)
{
  if (sign == 0)
    return CAROM_INK_PLAIN;
  return sign > 0 ? CAROM_INK_PLUS : CAROM_INK_MINUS;
}

/* "+", "0" or "−". */
const char *carom_sign_get_glyph (int sign);
/* "+1", "0" or "−1". */
const char *carom_sign_get_number (int sign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromWorking, carom_working_free)
