/* Tries a figure's program on every small case. Their coordinates are all 0, 1, 2 or 3, which is
 * room enough for every way in which points can coincide or line up. */

#pragma once

#include "core/figures/figure-test.h"

/* Cases that have no exact result are left out. */
typedef struct
{
  guint n_cases;
  guint n_wrong;
  CaromFigure
      *example; /* The wrong case with the fewest points that coincide or line up, or NULL. */
  CaromRecord
      *failure; /* Unless NULL, the search ended early at this run, which is of the example. */
} CaromCaseSearch;

/* Once it is cancelled, the result means nothing. */
CaromCaseSearch carom_search_cases (CaromFigureKind kind, CaromProgram *program,
                                    GCancellable *cancellable);
void carom_case_search_clear (CaromCaseSearch *search);

/* For the window: how many cases are wrong, that none is, or that a run failed. */
char *carom_case_search_summarize (const CaromCaseSearch *search);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromCaseSearch, carom_case_search_clear)
