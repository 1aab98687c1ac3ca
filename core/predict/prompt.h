/* A question about something hidden, and the way that it is answered. */

#pragma once

#include "core/predict/mistakes.h"
#include "core/typed/typed.h"

#define CAROM_MAX_OPTIONS 9

typedef enum
{
  CAROM_PROMPT_NONE,   /* Nothing is hidden. */
  CAROM_PROMPT_TYPED,  /* The reply has text. */
  CAROM_PROMPT_ONE_OF, /* The reply has an option's index. */
  CAROM_PROMPT_ANY_OF, /* The reply has a bit for each option. */
} CaromPromptKind;

typedef struct
{
  CaromPromptKind kind;
  char *text;
  const char *options[CAROM_MAX_OPTIONS + 1]; /* Lasting strings, ending in NULL. */
} CaromPrompt;

typedef struct
{
  const char *text;
  guint choice;
} CaromReply;

/* These read the text in the user's own dialect. */
gboolean carom_reply_read_number (CaromReply reply, CaromQuantity quantity, double *number,
                                  GError **error);
gboolean carom_reply_read_pair (CaromReply reply, double pair[2], GError **error);

/* Offers the three signs, and reads the choice back. */
CaromPrompt carom_prompt_for_sign (char *text);
int carom_reply_get_sign (CaromReply reply);

static inline void
carom_prompt_clear (CaromPrompt *prompt)
{
  g_clear_pointer (&prompt->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromPrompt, carom_prompt_clear)
