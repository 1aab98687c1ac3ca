/* Works out in the background what becomes of each possible start and of each ball, and does so
 * again whenever the simulation is edited. It emits "changed" on each result, and as slow work
 * progresses. */

#pragma once

#include "core/bounce/future.h"

/* Futures are found for this many balls, and for the selected one. No more could be shown. */
#define CAROM_FORECAST_BALLS 32

#define CAROM_TYPE_FORECAST (carom_forecast_get_type ())
G_DECLARE_FINAL_TYPE (CaromForecast, carom_forecast, CAROM, FORECAST, GObject)

CaromForecast *carom_forecast_new (void);

/* Does only the work that the difference from the last call needs. */
void carom_forecast_follow (CaromForecast *self, CaromBounce *bounce, guint selected);

/* NULL while unknown. For the blink that quick work takes, the last fates stand in, so that a
 * picture of them does not flicker; they are always for a maze of the same size and ways. */
CaromFates *carom_forecast_get_fates (CaromForecast *self);

/* NULL while unknown. */
const CaromFuture *carom_forecast_get_future (CaromForecast *self, guint ball);

gboolean carom_forecast_is_working (CaromForecast *self);
int carom_forecast_get_percent_done (CaromForecast *self);

/* Gives up on the fates until they are resumed, or the maze or the rules change. */
void carom_forecast_cancel (CaromForecast *self);
void carom_forecast_resume (CaromForecast *self);
