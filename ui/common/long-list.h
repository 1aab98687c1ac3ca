/* A boxed list of things that can be removed. It makes widgets only for the rows near the view, so
 * it may be of any length. */

#pragma once

#include <adwaita.h>

typedef struct
{
  char *title;          /* The list frees it. */
  const char *subtitle; /* May be empty. */
  gboolean is_on;
  gboolean is_current;
} CaromLongListRow;

/* How a list reads and changes its owner's things. */
typedef struct
{
  const char *name, *remove_name; /* Of the list, and of a row's button; not yet translated. */
  int max_height;                 /* Past this it scrolls. -1 for all the room that it is given. */
  CaromLongListRow (*describe) (gpointer owner, guint index);
  void (*remove) (gpointer owner, guint index);
  void (*set_on) (gpointer owner, guint index, gboolean is_on); /* NULL for rows with no switch. */
  void (*activate) (gpointer owner, guint index);               /* May be NULL. */
} CaromLongListKind;

#define CAROM_TYPE_LONG_LIST (carom_long_list_get_type ())
G_DECLARE_FINAL_TYPE (CaromLongList, carom_long_list, CAROM, LONG_LIST, AdwBin)

/* Call it once, before there are rows. */
void carom_long_list_bind (CaromLongList *self, const CaromLongListKind *kind, gpointer owner);

/* Describes the rows afresh, and keeps the view and the focus where they are. A list with no rows
 * is hidden. */
void carom_long_list_refresh (CaromLongList *self, guint n_rows);
