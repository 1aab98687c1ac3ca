/* Finds a start from which a custom rule does not send its ball straight on, though no wall is
 * near. A ball that stands still or dithers has the fate of looping, but nobody would say that it
 * bounces. */

#pragma once

#include "core/bounce/bounce.h"

#include <gio/gio.h>

/* FALSE if there is none, as with the built-in rule, or if it is cancelled. */
gboolean carom_stray_find (const CaromBounceSetup *setup, GCancellable *cancellable,
                           CaromStart *start);
