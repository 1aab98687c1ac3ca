/* What machines get for LOR and MAP: in C doubles, and in Petit Computer's 20.12 fixed point. */

#pragma once

#include "core/geometry/number.h"
#include "core/geometry/predicates.h"

typedef enum
{
  CAROM_MACHINE_DOUBLE,
  CAROM_MACHINE_FIXED,
  CAROM_N_MACHINES,
} CaromMachine;

typedef enum
{
  CAROM_ANSWER_VALUE,
  CAROM_ANSWER_OVERFLOW,
  CAROM_ANSWER_UNDEFINED, /* It divided by zero. */
} CaromAnswerKind;

/* The first term that was too large. It is an input if it has no operation. */
typedef struct
{
  const char *name; /* Untranslated, such as "dy₁ × dx₂". */
  char operation;   /* '+', '-', '*' or '/'. */
  double a, b;
} CaromOverflow;

/* A double holds any fixed-point number exactly. */
typedef struct
{
  CaromAnswerKind kind;
  double value;
  CaromOverflow overflow;
} CaromAnswer;

/* The determinant. */
CaromAnswer carom_machine_lor (CaromMachine machine, CaromVertex a, CaromVertex b, CaromVertex p);
CaromAnswer carom_machine_map (CaromMachine machine, CaromMapInput input);

/* A fixed-point value in full, or a double in enough digits to tell it from its neighbours. */
char *carom_answer_to_decimal (CaromAnswer answer, CaromMachine machine, CaromNotation notation);

#define CAROM_ROUNDING_GRID_SIDE 48

/* The signs of LOR for the doubles around P's, by y and then x, with P's at the middle index. Both
 * take A and B as the nearest doubles, so they differ only by the rounding of the arithmetic. */
typedef struct
{
  gint8 computed[CAROM_ROUNDING_GRID_SIDE][CAROM_ROUNDING_GRID_SIDE];
  gint8 exact[CAROM_ROUNDING_GRID_SIDE][CAROM_ROUNDING_GRID_SIDE];
  guint n_wrong;
  double step_x, step_y; /* From P's doubles to the next. */
} CaromRoundingGrid;

/* FALSE if doubles overflow there. */
gboolean carom_rounding_grid_find (CaromRoundingGrid *grid, CaromVertex a, CaromVertex b,
                                   CaromVertex p);
