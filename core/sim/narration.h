/* What a simulation tells the user about the step that it has just taken. */

#pragma once

#include "core/sim/vocabulary.h"

/* A moment in plain words. */
typedef struct
{
  int line; /* The pseudo-code line that it is about, or CAROM_NO_LINE. */
  CaromSeverity severity;
  char *sentence;
  const char *aside; /* What the original program would have done about a mishap, or NULL. */
  char *quote;       /* The text of that line, if it is a program's. Otherwise NULL. */
} CaromNarration;

static inline void
carom_narration_clear (CaromNarration *narration)
{
  g_clear_pointer (&narration->sentence, g_free);
  g_clear_pointer (&narration->quote, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromNarration, carom_narration_clear)
