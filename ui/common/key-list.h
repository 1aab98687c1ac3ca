/* Every key that Carom has, listed once. The windows' shortcuts, the flights' pad and the Keyboard
 * Shortcuts window are all made from this list. */

#pragma once

#include <glib.h>

typedef enum
{
  CAROM_KEY_ANYWHERE,     /* Menus show it beside its action. */
  CAROM_KEY_CLICKER,      /* Before any widget, since a clicker cannot move the focus. */
  CAROM_KEY_SLIDES,       /* While presenting, before its other use, unless the focus is in text. */
  CAROM_KEY_UNDO,         /* Unless the focus is in text that has an undo of its own. */
  CAROM_KEY_OUTSIDE_TEXT, /* Unless the focus is in text. */
  CAROM_KEY_ON_PAGE,      /* Unless the focus is in text or in a popover. */
  CAROM_KEY_HELD,         /* The pad follows its press and its release. */
  CAROM_KEY_LOCAL,        /* A widget handles it while it has the focus. */
} CaromKeyScope;

typedef struct
{
  /* As in "<Control>plus <Control>equal". Only the first is shown. */
  const char *accelerators;
  const char *action;
} CaromKey;

#define CAROM_MAX_KEYS_IN_ROW 4

/* A row of the Keyboard Shortcuts window. Titles are untranslated, and lists end with NULL. */
typedef struct
{
  const char *title; /* NULL for keys that it does not show. */
  CaromKeyScope scope;
  CaromKey keys[CAROM_MAX_KEYS_IN_ROW + 1];

  const char *group; /* The heading that starts with this row, if one does. */
} CaromKeyRow;

extern const CaromKeyRow carom_key_rows[];
extern const guint carom_n_key_rows;
