/* The layout of a page whose picture is a game's screen, with its sentence and details beside it.
 */

#pragma once

#include "ui/common/narrator.h"

typedef struct
{
  GtkWidget *panes; /* Holds the picture, and then the words. */
  GtkWidget *words; /* A box of the class "side-words", which holds the rest. */
  CaromNarrator *narrator;
  GtkStack *details;
} CaromSideWords;

/* Call it whenever the mode changes. */
void carom_side_words_arrange (CaromSideWords page, CaromMode *mode);
