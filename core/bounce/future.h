/* Finds out ahead of a run whether a ball will loop or stop, and when two setups first differ. */

#pragma once

#include "core/bounce/fates.h"

typedef struct
{
  CaromFate fate;
  guint frames; /* The length of its loop, or the frame in which it stops. */
} CaromFuture;

#define CAROM_NEVER G_MAXUINT

/* FALSE if cancelled. @cancellable may be NULL. */
gboolean carom_future_find (const CaromBounceSetup *setup, CaromStart start,
                            GCancellable *cancellable, CaromFuture *future);

/* Such as "loops every 396 frames". */
char *carom_future_describe (CaromFuture future);

/* Whether a ball has the same start in both, so that its two paths can be compared. */
gboolean carom_setups_share_ball (const CaromBounceSetup *a, const CaromBounceSetup *b, guint ball);

typedef struct
{
  guint frame; /* CAROM_NEVER if no ball differs within the limit on frames. */
  guint ball;
} CaromParting;

/* The first frame after which a shared ball differs between two setups. FALSE if cancelled. */
gboolean carom_parting_find (const CaromBounceSetup *a, const CaromBounceSetup *b,
                             GCancellable *cancellable, CaromParting *parting);
