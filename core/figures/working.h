/* A figure's formula with its numbers put in, step by step, and its verdict in words. */

#pragma once

#include "core/geometry/figure.h"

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
} CaromWorkingStep;

/* All of its text is inked. */
typedef struct
{
  CaromWorkingStep steps[CAROM_MAX_STEPS];
  guint n_steps;
  const char *verdict;
  const char *article; /* The article's own verdict, and why it is wrong if it is. May be NULL. */
  gboolean article_is_wrong;

  gboolean has_y_up;
  GStringChunk *text;
} CaromWorking;

/* @has_y_up keeps the words left, right and clockwise true. */
CaromWorking *carom_working_new (const CaromFigure *figure, gboolean has_y_up);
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

/* Five digits of a number that is not exact, with a true minus sign. */
char *carom_format_real (double value);
char *carom_format_real_to (double value, int n_digits);

/* The same for a heading, which never reads as 360. */
char *carom_format_degrees (double degrees);

/* A defined heading's cosine (axis 0) or sine after "=" or "≈". It is exact if the distance is
 * rational. */
char *carom_format_leg_share (CaromVertex o, CaromVertex p, guint axis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromWorking, carom_working_free)
