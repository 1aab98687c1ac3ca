/* Finds pupils whose wrong answers are more alike than chance and the usual mistakes explain. */

#pragma once

#include "core/homework/script.h"

typedef struct
{
  GPtrArray *scripts; /* Two or more, in the order given. */
  guint32 questions;  /* Bit n is set if they share an unusual wrong answer to question n. */
} CaromLikeness;

/* Of CaromLikenesses. All the @scripts are for one homework. */
GArray *carom_likenesses_find (const GPtrArray *scripts);
