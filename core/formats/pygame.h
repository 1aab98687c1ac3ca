/* A bounce scene as a pygame program of its own, from data/templates/pygame.py.in. It starts at
 * frame 0, and makes the moves of the built-in rule even if the scene has a Lua rule. It is the
 * same in every locale, and holds none of the user's text. */

#pragma once

#include "core/bounce/bounce.h"

#include <gio/gio.h>

/* @rate is in frames a second. Fails for a file name with which Python could not run it. */
gboolean carom_pygame_save (const CaromBounceSetup *setup, guint rate, GFile *file, GError **error);
