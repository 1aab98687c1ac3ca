/* Finds a start from which a custom rule leaves its ball where it is for ever, though the way ahead
 * is free. Its fate is to loop, but nobody would say that it bounces. */

#pragma once

#include "core/bounce/bounce.h"

#include <gio/gio.h>

/* FALSE if there is none, as with the built-in rule, or if it is cancelled. */
gboolean carom_standstill_find (const CaromBounceSetup *setup, GCancellable *cancellable,
                                CaromStart *start);
