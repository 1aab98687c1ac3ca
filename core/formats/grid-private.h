/* The steps by which text becomes a grid. Each line is first read in both of the ways that a row
 * can be written: as a drawing, with a character for each cell, and as a list, with separators. */

#pragma once

#include "core/formats/grid.h"

typedef struct
{
  guint number;

  char *drawing; /* Without the DATA or quotation marks around it, or spaces after it. */
  guint width;   /* In characters. */
  guint weight;  /* How many of them are not spaces. */
  gboolean has_words;
  gboolean is_remark;

  char *list; /* Each item is followed by a comma. NULL if the line is not a list. */
  guint n_items;
  char separator;
  gboolean has_slip; /* Among its numbers is an item that is no symbol, which `list` lacks. */
  gboolean is_open; /* It ends in a separator, after which there may or may not be an empty cell. */
} CaromGridLine;

/* The CaromGridLine values of valid UTF-8. A line that holds several rows gives one for each. */
GArray *carom_grid_read_lines (const char *text, GError **error);

/* The lines from `first` to just before `end`. */
typedef struct
{
  guint first, end;
  guint n_columns; /* If they are lists, or 0 if they are a drawing. */
  guint weight;    /* The sum of theirs, or 0 if they are no grid. */
} CaromGridBlock;

/* The largest run of lines that could be a grid's rows. */
CaromGridBlock carom_grid_find_block (const GArray *lines);

gboolean carom_grid_line_fits (const CaromGridLine *line, guint n_columns);

/* Some line drawings have their corridors between the rows of text. This gives those a row of their
 * own. @rows owns its strings. */
void carom_grid_open_corridors (GPtrArray *rows);

/* Whether it repeats a few symbols, as a maze does and a table of figures does not. */
gboolean carom_grid_is_repetitive (const CaromGrid *grid);
