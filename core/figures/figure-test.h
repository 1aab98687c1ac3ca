/* A figure's test as a user's program: what it must return, and how it is run and judged. */

#pragma once

#include "core/figures/figure.h"
#include "core/programs/record.h"

/* How far a number, an angle in degrees or a coordinate may be from the exact one. */
#define CAROM_RESULT_TOLERANCE 0.001

typedef enum
{
  CAROM_RESULT_TRUTH, /* As 1 or 0. */
  CAROM_RESULT_SIGN,
  CAROM_RESULT_NUMBER,
  CAROM_RESULT_ANGLE,
  CAROM_RESULT_PLACE,
} CaromResultKind;

typedef struct
{
  gboolean is_defined;
  double values[2];
} CaromResult;

/* A built-in program that gets some cases wrong. */
typedef struct
{
  const char *name;
  const char *title; /* Untranslated. */
} CaromRepair;

/* The built-in program that has the figure's name is a right one. */
struct _CaromFigureTest
{
  CaromResultKind returns;
  const char *task; /* Untranslated: what to return, in a sentence. */
  CaromResult (*solve) (const CaromFigure *figure);

  /* --- Optional --- */

  CaromRepair repair;
  const char
      *tried[CAROM_MAX_VALUES]; /* The numbers that a search gives each value, if not 0 to 3. */
  guint moving_value;           /* In a figure without points, the value that is dragged. */
};

/* It lasts, and any thread may ask for it. */
CaromProgram *carom_figure_get_right_program (CaromFigureKind kind);

/* Whether results are compared without a tolerance. */
gboolean carom_figure_test_is_exact (const CaromFigureTest *test);

/* Whether a program gets one of the figure's numbers only roughly, as it does 0.1. */
gboolean carom_figure_is_rounded_for_programs (const CaromFigure *figure);

typedef enum
{
  CAROM_ATTEMPT_RIGHT,
  CAROM_ATTEMPT_WRONG,
  CAROM_ATTEMPT_FAILED,    /* The run did, or it returned the wrong type. */
  CAROM_ATTEMPT_UNDEFINED, /* There is no exact result, so whatever the program does is accepted. */
} CaromAttemptOutcome;

typedef struct
{
  CaromAttemptOutcome outcome;
  CaromResult given; /* Undefined if the run failed. */
  CaromResult exact;
} CaromAttempt;

static inline gboolean
carom_attempt_is_faulty (CaromAttempt attempt)
{
  return attempt.outcome == CAROM_ATTEMPT_WRONG || attempt.outcome == CAROM_ATTEMPT_FAILED;
}

/* Runs one program on figures of one kind. One thread at a time may use it. */
typedef struct _CaromTester CaromTester;

CaromTester *carom_tester_new (CaromFigureKind kind, CaromProgram *program);
void carom_tester_free (CaromTester *tester);

/* A @record, unless NULL, gets the run's steps and any failure. */
CaromAttempt carom_tester_try (CaromTester *tester, const CaromFigure *figure, CaromRecord *record);

/* For the window, such as "true", "−1" or "(3, 4.5)". @result must be defined. */
char *carom_result_describe (CaromResult result, CaromResultKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTester, carom_tester_free)
