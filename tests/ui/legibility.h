/* What makes a window hard to read. Each fault is a line that starts with its kind:
 *
 *   too large       the window needs more than the screen
 *   ellipsized      a text ends in an ellipsis for want of room
 *   cut off         a text crosses the edge of a clip, of its picture or of the window
 *   overlap         two texts cover each other
 *   broken number   a line ends inside a number
 *   broken word     a line ends inside a word
 *   broken code     a line ends inside code: a <tt> span, or a label of class monospace or code
 *   too small       a text has been shrunk or painted below the least size
 *   same mnemonic   two labels underline the same letter
 *   resized         a picture is not the size that it was
 *   primary action  a dialog does not have exactly one button that stands out
 */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int width, height;
  double least_text; /* In pixels. */
} Screen;

/* These add their faults to @faults, as strings that it owns. */
void check_legibility (GtkWidget *window, const Screen *screen, GPtrArray *faults);
void check_primary_action (GtkWidget *window, GPtrArray *faults);

/* @size is that of @picture when it was last checked, or zeros the first time. */
void check_steadiness (GtkWidget *picture, GtkRequisition *size, GPtrArray *faults);
