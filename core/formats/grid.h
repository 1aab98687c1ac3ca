/* A maze that someone else's program or a pupil wrote as text: a rectangle of symbols, of which
 * some are to become the walls. docs/tables-and-mazes.md says what is read. */

#pragma once

#include <glib.h>
#include <stdbool.h>

#define CAROM_MAX_SYMBOLS 256

/* The symbol of an empty cell, with which short rows are padded. */
#define CAROM_BLANK " "

/* Some of a grid's symbols, by their places in its list. */
typedef struct
{
  bool has[CAROM_MAX_SYMBOLS];
} CaromSymbolSet;

typedef struct
{
  int width, height;
  GPtrArray *symbols; /* Each is a character or a whole number. */
  guint8 *cells;      /* Places in `symbols`, row by row. */
  gboolean is_plain;  /* It is Carom's own text, which leaves no doubt about the walls. */
  char *notice;       /* Says which lines were read if some were passed over, or else NULL. */
} CaromGrid;

/* Finds the grid among any header, remarks and brackets. Prose and programs are refused. */
CaromGrid *carom_grid_parse (const char *text, GError **error);
void carom_grid_free (CaromGrid *grid);

static inline guint
carom_grid_get_cell (const CaromGrid *grid, int x, int y)
{
  return grid->cells[(gsize) y * grid->width + x];
}

static inline const char *
carom_grid_get_symbol (const CaromGrid *grid, guint index)
{
  return g_ptr_array_index (grid->symbols, index);
}

/* The symbols that its author most likely meant as walls. */
CaromSymbolSet carom_grid_guess_walls (const CaromGrid *grid);

/* Whether one kind of wall makes up most of its edge, which it never does in a bounce table. */
gboolean carom_grid_is_walled_in (const CaromGrid *grid);

/* Reads symbols that are side by side, as in "+-|", or between commas, as in "7,12". At least one
 * must be in the grid. */
gboolean carom_grid_parse_symbols (const CaromGrid *grid, const char *text, CaromSymbolSet *set,
                                   GError **error);

/* The first few of @set, each in quotation marks. NULL stands for all of the grid's symbols. */
char *carom_grid_name_symbols (const CaromGrid *grid, const CaromSymbolSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromGrid, carom_grid_free)
