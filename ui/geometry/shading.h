/* Keeps a program's wrong places up to date with a figure, by a search on a thread. Signal:
 *
 *   found   a search has ended
 */

#pragma once

#include "core/figures/wrong-places.h"

#define CAROM_TYPE_SHADING (carom_shading_get_type ())
G_DECLARE_FINAL_TYPE (CaromShading, carom_shading, CAROM, SHADING, GObject)

/* NULL turns it off. */
void carom_shading_set_program (CaromShading *self, CaromProgram *program);

/* The places that are known for @figure, or NULL. Unless they are those of @sight too, it starts a
 * search, and calls off any other. */
const CaromWrongPlaces *carom_shading_ask (CaromShading *self, const CaromFigure *figure,
                                           CaromSight sight);

/* Whether the last search to end found any. */
gboolean carom_shading_has_found_any (CaromShading *self);
