/* Shared by the solvers of the built-in rule and of a custom one. */

#pragma once

#include "core/bounce/fates.h"

/* A state's ending is a byte: one of these, or the cell that stops it. */
enum
{
  CAROM_ENDING_UNKNOWN,
  CAROM_ENDING_LOOPS,
  CAROM_ENDING_ESCAPES,
  /* These three are a custom rule's, with no cell to blame. */
  CAROM_ENDING_FAILS,
  CAROM_ENDING_STOPS,
  CAROM_ENDING_IS_BURIED,
  CAROM_ENDING_FIRST_CELL,
  CAROM_N_ENDINGS = CAROM_ENDING_FIRST_CELL + CAROM_N_MASKS * CAROM_N_DIRECTIONS,
};

struct _CaromFates
{
  CaromMaze *maze;
  CaromTable table;
  int distance;

  guint n_free;
  guint n_stopping[CAROM_N_DIRECTIONS + 1][CAROM_N_ENDINGS]; /* By the direction of the start. */
  guint8 is_reached[CAROM_N_MASKS][CAROM_N_DIRECTIONS + 1];

  guint8 *endings; /* A plane for each direction, laid out as the maze is. */
  gsize plane_size;
};

static inline guint8
carom_cell_get_ending (CaromCell cell)
{
  return CAROM_ENDING_FIRST_CELL + cell.mask * CAROM_N_DIRECTIONS + cell.from - 1;
}

static inline guint8 *
carom_fates_get_plane (const CaromFates *fates, CaromDirection direction)
{
  return &fates->endings[(direction - 1) * fates->plane_size];
}

/* FALSE if cancelled. Given an @error to set, it also gives up at the first start that fails. */
gboolean carom_fates_solve_custom (CaromFates *fates, const CaromBounceSetup *setup,
                                   GCancellable *cancellable, int *percent_done, GError **error);
