/* What Carom remembers of the user's choices. The keys are in data/app.carom.Carom.gschema.xml. */

#pragma once

#include "core/figures/figure-store.h"

#include <gio/gio.h>

/* It lasts as long as the process. */
GSettings *carom_get_settings (void);

/* Writes only a change, so that a key left alone goes on following the school's default. Takes a
 * floating @value. */
void carom_settings_remember (const char *key, GVariant *value);

/* Remembers what the user changed in going from @old to @style. */
void carom_settings_remember_style (CaromFigureStyle old, CaromFigureStyle style);

/* Gives the remembered style to figures that have none of its own. */
void carom_settings_restyle (CaromFigureStore *figures);

/* No scene saves it, so each that the user opens gets the user's own. */
void carom_settings_set_angle_unit (CaromFigureStore *figures);
