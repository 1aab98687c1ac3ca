/* Asks the user for a file. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CAROM_FILTER_SCENES = 1 << 0,
  CAROM_FILTER_MAZES = 1 << 1,
  CAROM_FILTER_TABLES = 1 << 2,
  CAROM_FILTER_ANSWERS = 1 << 3,
  CAROM_FILTER_LESSONS = 1 << 4,
  CAROM_FILTER_ZIPS = 1 << 5,
} CaromFilters;

/* It is not called if the user cancels or the parent closes, so @data may be the parent's. */
typedef void (*CaromChosenFunc) (gpointer data, GFile *file);

void carom_ask_to_open (GtkWindow *parent, const char *title, CaromFilters filters,
                        CaromChosenFunc chosen, gpointer data);
void carom_ask_for_folder (GtkWindow *parent, const char *title, CaromChosenFunc chosen,
                           gpointer data);

typedef struct
{
  const char *title;
  const char *name; /* To offer, with its suffix. */
  GFile *neighbour; /* Its folder is shown first. May be NULL. */
  /* Others that the user may type, without their dots and ending with NULL. May be NULL. */
  const char *const *other_suffixes;
} CaromSaveRequest;

/* A name that has no suitable suffix gets the offered one. It asks before replacing a file. */
void carom_ask_to_save (GtkWindow *parent, CaromSaveRequest request, CaromChosenFunc chosen,
                        gpointer data);
