/* Finds the nearest sub-step, before or after a moment, at which a breakpoint's condition is
 * hit. */

#pragma once

#include "core/debug/timeline.h"
#include "core/debug/watch.h"

typedef struct
{
  CaromMoment moment;
  const char *condition; /* Lives as long as the watch. */
} CaromHit;

typedef struct _CaromSearch CaromSearch;

/* Looks from @origin, which is left out, as far as @limit_frame, which is not.
 * Without a watch, every sub-step is a hit. */
CaromSearch *carom_search_new (CaromWatch *watch, CaromMoment origin, CaromSense sense,
                               guint limit_frame);
void carom_search_free (CaromSearch *search);

/* FALSE if the deadline came first. Uses @scratch for the replay. */
gboolean carom_search_run (CaromSearch *search, CaromTimeline *timeline, CaromCursor *scratch,
                           gint64 deadline);

/* NULL until the search is over, and then if it found nothing. */
const CaromHit *carom_search_get_hit (const CaromSearch *search);

/* The next frame to be examined. */
guint carom_search_get_frame (const CaromSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromSearch, carom_search_free)
