/* The bounce simulation's vocabulary: its fields, events, pseudo-code and kinds of breakpoint. */

#pragma once

#include "core/bounce/state.h"

typedef enum
{
  CAROM_BOUNCE_KEY_X,
  CAROM_BOUNCE_KEY_Y,
  CAROM_BOUNCE_KEY_DIRECTION,
  CAROM_BOUNCE_KEY_MASK,
  CAROM_BOUNCE_KEY_WALL,
  CAROM_BOUNCE_KEY_FROM,
  CAROM_BOUNCE_KEY_TO,
  CAROM_N_BOUNCE_KEYS,
} CaromBounceKey;

/* These two are for the built-in rule. */
const CaromVocabulary *carom_bounce_get_vocabulary (const CaromBounceSetup *setup);

gboolean carom_bounce_read_field (const CaromBounceState *state, const CaromBounceSetup *setup,
                                  guint ball, int key, int *value);

CaromSeverity carom_bounce_event_get_severity (CaromBounceEvent event);
const char *carom_bounce_event_get_label (CaromBounceEvent event);
