#include "core/predict/prompt.h"

#include "core/base/error.h"

#include <glib/gi18n-lib.h>

gboolean
carom_reply_read_number (CaromReply reply, CaromQuantity quantity, double *number, GError **error)
{
  if (carom_typed_is_blank (reply.text))
    return carom_reject (error, _ ("Type a number."));
  return carom_typed_read_double (reply.text, carom_dialect_get_local (), quantity, number, error);
}

gboolean
carom_reply_read_pair (CaromReply reply, double pair[2], GError **error)
{
  return carom_typed_read_pair (reply.text, carom_dialect_get_local (), pair, error);
}

CaromPrompt
carom_prompt_for_sign (char *text)
{
  return (CaromPrompt){ CAROM_PROMPT_ONE_OF, text, { "+1", "0", "−1" } };
}

int
carom_reply_get_sign (CaromReply reply)
{
  return 1 - (int) reply.choice;
}
