/* Asks the user for a file. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CAROM_FILTER_SCENES = 1 << 0,
  CAROM_FILTER_MAZES = 1 << 1,
  CAROM_FILTER_TABLES = 1 << 2,
  CAROM_FILTER_ANSWERS = 1 << 3,
  CAROM_FILTER_LESSONS = 1 << 7,
} CaromFilters;

typedef void (*CaromChosenFunc) (gpointer data, GFile *file);

/* One question at a time, which is called off when the chooser is cleared. Start with it zeroed. */
typedef struct
{
  GtkNativeDialog *dialog;
  CaromChosenFunc chosen;
  gpointer data;
  char *suffix;
} CaromChooser;

void carom_chooser_clear (CaromChooser *chooser);

void carom_chooser_ask_to_open (CaromChooser *chooser, GtkWindow *parent, const char *title,
                                CaromFilters filters, CaromChosenFunc chosen, gpointer data);

void carom_chooser_ask_for_folder (CaromChooser *chooser, GtkWindow *parent, const char *title,
                                   CaromChosenFunc chosen, gpointer data);

/* Offers @name, in the folder of @neighbour unless that is NULL. A name typed without a suffix gets
 * the one that @name has, unless that would replace a file unasked. */
void carom_chooser_ask_to_save (CaromChooser *chooser, GtkWindow *parent, const char *title,
                                GFile *neighbour, const char *name, CaromChosenFunc chosen,
                                gpointer data);
