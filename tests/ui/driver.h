/* Works the real window as a user does: xdotool sends the keys and clicks, and controls are found
 * by the names that a screen reader speaks. */

#pragma once

#include "ui/paint/shapes.h"

#include <gtk/gtk.h>

/* Generous, since it only bounds how long a failure takes to show. */
#define PATIENCE (20 * G_TIME_SPAN_SECOND)

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define await(condition) \
  for (const gint64 give_up = g_get_monotonic_time () + PATIENCE;; idle_for (5)) \
    if (condition) \
      break; \
    else if (g_get_monotonic_time () > give_up) \
  g_error ("%s: gave up waiting for %s", G_STRLOC, #condition)

void idle_for (guint milliseconds);

/* Waits for the front window's next frame. */
void await_paint (void);

/* Waits until the input so far has been handled and painted. */
void settle (void);

/* The newest window that is showing, which is a dialog if there is one. */
GtkWindow *get_front_window (void);

/* The first widget showing in the front window for which @matches holds, or NULL. */
GtkWidget *search (gboolean (*matches) (GtkWidget *, gconstpointer), gconstpointer data);

/* Whether a label showing in the front window holds @text. */
gboolean shows (const char *text);

/* These wait for a widget to show. A name is a whole accessible name or label. */
GtkWidget *find (const char *name);
GtkWidget *find_by_type (GType type);

CaromPoint get_middle (GtkWidget *widget);
void click (const char *name);
void click_at (GtkWidget *widget, CaromPoint point);
void drag (GtkWidget *widget, CaromPoint from, CaromPoint to);
/* From the middle of a window that has a drag source to that of another window. */
void drag_and_drop (GtkWidget *source, GtkWidget *target);
void scroll_up_at (GtkWidget *widget, CaromPoint point);

/* Takes the pointer off the windows, so that nothing is lit up or explained by it. */
void point_away (void);

/* Keys by xdotool's names, with spaces between: "ctrl+g Return". */
void press (const char *keys);
void type (const char *text);
void hold (const char *key);
void let_go (const char *key);

/* Takes the keyboard from the window, as switching to another program does. */
void unfocus (void);

/* Types, then presses Return. */
void enter (const char *text);

GdkTexture *photograph (GtkWidget *widget);
