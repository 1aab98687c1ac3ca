/* How a page is set to show its scene: the choices that a lesson's step stores and a scene file
 * does not. */

#pragma once

#include <glib.h>

#define CAROM_MAX_OVERLAYS 8
#define CAROM_MAX_TABS 6

/* The tools that a page leaves out in a lesson, unless the step needs them. */
typedef enum
{
  CAROM_TOOLS_NONE = 0,
  CAROM_TOOLS_SETTINGS = 1 << 0,
  CAROM_TOOLS_DRAWING = 1 << 1, /* Those that edit the scene, which for a flight is the pad. */
  CAROM_TOOLS_LINES = 1 << 2,   /* Stepping by a line of code. */
  CAROM_TOOLS_EVENTS = 1 << 3,  /* Stepping from event to event. */
  CAROM_TOOLS_HITS = 1 << 4,    /* Stepping to where a breakpoint is hit. */
  CAROM_TOOLS_PAD = 1 << 5,
} CaromTools;

typedef struct
{
  guint overlays;  /* The bits of the page's painter. */
  const char *tab; /* The name of a page of its details. */
  gboolean shows_fates;
} CaromPageView;

typedef struct
{
  const char *name;    /* In a lesson file. */
  const char *label;   /* Untranslated. NULL if the page has no switch for it. */
  gboolean starts_off; /* On a new page. A lesson's step that names no overlays still gets it. */
} CaromOverlayName;

/* What a page offers. Each list ends with NULL. */
typedef struct
{
  CaromOverlayName overlays[CAROM_MAX_OVERLAYS + 1]; /* In the order of their bits. */
  const char *tabs[CAROM_MAX_TABS + 1];
} CaromPageChoices;
