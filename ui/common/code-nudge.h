/* Lets the user change a number in a code view by dragging it sideways, or with Alt and the up and
 * down arrows. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CAROM_NUDGE_BEGAN,
  CAROM_NUDGE_MOVED, /* The text has changed. */
  CAROM_NUDGE_ENDED,
} CaromNudgePhase;

typedef void (*CaromNudgeFunc) (gpointer data, CaromNudgePhase phase);

void carom_code_nudge_attach (GtkTextView *view, CaromNudgeFunc tell, gpointer data);
