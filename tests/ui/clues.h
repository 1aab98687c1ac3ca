/* Lists all that a window tells a pupil, by sight or through a screen reader, as pieces of text. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CLUE_LABEL,
  CLUE_PAINTED,
  CLUE_TOOLTIP,
  CLUE_SPOKEN,    /* An accessible name or description. */
  CLUE_HIGHLIGHT, /* Such as a lit cell or a ball's arrow, put into words. */
} ClueKind;

typedef struct
{
  ClueKind kind;
  GtkWidget *widget;
  char *text;
} Clue;

/* Of Clue. */
GArray *gather_clues (GtkWidget *window);

const char *clue_kind_get_name (ClueKind kind);
