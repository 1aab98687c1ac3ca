/* What becomes of a ball started on each free pixel, in each direction. A maze has finitely many
 * states, so a ball that never stops must loop, and the answer is exact. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/bounce/mirror.h"

#include <gio/gio.h>

typedef enum
{
  CAROM_FATE_LOOPS,
  CAROM_FATE_NO_RULE,
  CAROM_FATE_BURIED,
  CAROM_FATE_ESCAPED,
  CAROM_FATE_ERROR, /* Only under a custom rule. */
  CAROM_N_FATES,
} CaromFate;

/* In the counts below, this stands for every direction together. */
#define CAROM_ALL_DIRECTIONS CAROM_DIRECTION_NONE

typedef struct
{
  CaromCell cell;
  guint n_starts;
} CaromBlame;

typedef struct _CaromFates CaromFates;

/* Ignores the setup's balls. NULL if cancelled. Another thread may read @percent_done atomically
 * meanwhile. Both may be NULL. */
CaromFates *carom_fates_new (const CaromBounceSetup *setup, GCancellable *cancellable,
                             int *percent_done);
/* Gives up at the first start from which a custom rule fails, and names it, the line and the cause
 * in @error, which must not be NULL. It sets no error if it is cancelled. */
CaromFates *carom_fates_new_unless_failing (const CaromBounceSetup *setup,
                                            GCancellable *cancellable, GError **error);
CaromFates *carom_fates_ref (CaromFates *fates);
void carom_fates_unref (CaromFates *fates);

/* Whether the fates of one are those of the other. */
gboolean carom_setups_share_fates (const CaromBounceSetup *a, const CaromBounceSetup *b);

const CaromMaze *carom_fates_get_maze (const CaromFates *fates);
CaromWays carom_fates_get_ways (const CaromFates *fates);

/* For a pixel of the maze. A start on a wall, or in a direction not in use, counts as looping. */
CaromFate carom_fates_get (const CaromFates *fates, int x, int y, CaromDirection direction);

/* The fate that most of a pixel's failing directions share, and how many fail in all. */
CaromFate carom_fates_get_worst (const CaromFates *fates, int x, int y, guint *n_failing);

/* Up to this many pixels of a row. It is fixed so that the compiler works on many at once. */
#define CAROM_FATE_STRIP_LENGTH 256

typedef struct
{
  guint8 worst[CAROM_FATE_STRIP_LENGTH]; /* Each a CaromFate. */
  guint8 n_failing[CAROM_FATE_STRIP_LENGTH];
} CaromFateStrip;

/* As carom_fates_get_worst() for the pixels from this one rightwards, but far quicker, and for only
 * @direction unless that is CAROM_ALL_DIRECTIONS. */
CaromFateStrip carom_fates_get_strip (const CaromFates *fates, int x, int y,
                                      CaromDirection direction);

guint carom_fates_count_starts (const CaromFates *fates, CaromDirection direction);
guint carom_fates_count (const CaromFates *fates, CaromDirection direction, CaromFate fate);

/* How many starts stop for want of this cell. */
guint carom_fates_count_blame (const CaromFates *fates, CaromDirection direction, CaromCell cell);

/* The empty cells that stop any start, as CaromBlame, the worst first. */
GArray *carom_fates_rank_blame (const CaromFates *fates, CaromDirection direction);

/* Whether any start ever looks this cell up. */
gboolean carom_fates_reach (const CaromFates *fates, CaromCell cell);

/* The name on the command line, such as "no-rule". */
const char *carom_fate_get_name (CaromFate fate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromFates, carom_fates_unref)
