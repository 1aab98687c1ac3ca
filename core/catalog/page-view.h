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
  CAROM_TOOLS_DRAWING = 1 << 1,
} CaromTools;

typedef struct
{
  guint overlays;  /* The bits of the page's painter. */
  const char *tab; /* The name of a page of its details. */
  gboolean shows_fates;
} CaromPageView;

typedef struct
{
  const char *name;  /* In a lesson file. */
  const char *label; /* Untranslated. NULL if the page has no switch for it. */
} CaromOverlayName;

/* What a page offers. Each list ends with NULL. */
typedef struct
{
  CaromOverlayName overlays[CAROM_MAX_OVERLAYS + 1]; /* In the order of their bits. */
  const char *tabs[CAROM_MAX_TABS + 1];
} CaromPageChoices;
