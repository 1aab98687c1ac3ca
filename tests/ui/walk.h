/* A window that is led from state to state, on one screen and in one language. Each state is
 * checked for legibility, and saved as a PNG if CAROM_WALK_PICTURES names a folder. */

#pragma once

#include "tests/ui/fixture.h"
#include "tests/ui/legibility.h"

typedef struct
{
  const char *name;
  const char *locale;
} Language;

typedef struct
{
  const char *name;
  Screen screen;
  gboolean presents;
} Setting;

typedef struct
{
  Fixture fixture;
  const Setting *setting;
  gboolean has_primary_action; /* Whether the states to come must each have one. */

  char *stage;
  guint n_states;
  GtkRequisition picture_size;
  GHashTable *reported; /* The stage's faults, so that one that lasts is reported once. */
} Walk;

void walk_begin (Walk *walk, const Language *language, const Setting *setting);
void walk_end (Walk *walk);

/* Starts a run of states, such as a lesson's step, in which the picture must keep its size. */
void walk_enter (Walk *walk, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Waits for the front window to come to rest, and reports every fault in it or its open popover.
 * The test goes on, and fails at its end. */
void walk_look (Walk *walk, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Activates an action such as "page.tool::line". FALSE if it is absent or disabled. */
gboolean walk_try (const char *action);

/* It answers no question. */
#define WRONG_NUMBER "9876"

/* Enters @text in the field of a widget of @type. FALSE if none is showing. */
gboolean walk_type (GType type, const char *text);
