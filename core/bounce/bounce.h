/* Balls in a maze, as a simulation for the debugger. */

#pragma once

#include "core/bounce/maze.h"
#include "core/bounce/table-private.h"
#include "core/sim/simulation.h"

typedef struct
{
  int x, y;
  CaromDirection direction; /* May be a diagonal even in four ways; see carom_direction_fit(). */
} CaromStart;

/* See core/bounce/custom/custom-rule.h. */
typedef struct _CaromCustomRule CaromCustomRule;

/* To change a simulation, copy its setup, alter the copy and make a new one. The maze and the
 * starts are shared between simulations, so neither may change once it is in use. */
typedef struct
{
  CaromMaze *maze;
  GArray *starts; /* Of CaromStart. */
  CaromTable eight_way_table;
  CaromTable four_way_table;
  CaromWays ways;
  int speed;
  gboolean sweep;
  CaromCustomRule *rule; /* NULL for the built-in one. */
} CaromBounceSetup;

#define CAROM_TYPE_BOUNCE (carom_bounce_get_type ())
G_DECLARE_FINAL_TYPE (CaromBounce, carom_bounce, CAROM, BOUNCE, CaromSimulation)

/* The article's settings: eight ways, speed 1 and the printed tables. Borrows its arguments. */
CaromBounceSetup carom_bounce_setup_default (CaromMaze *maze, GArray *starts);

/* The table for the ways in use. */
const CaromTable *carom_bounce_setup_get_table (const CaromBounceSetup *setup);

/* How far one move goes. A sweep makes several in a frame. */
static inline int
carom_bounce_setup_get_move_distance (const CaromBounceSetup *setup)
{
  return setup->sweep ? 1 : setup->speed;
}

static inline int
carom_bounce_setup_get_moves_per_frame (const CaromBounceSetup *setup)
{
  return setup->sweep ? setup->speed : 1;
}

/* Whether both have the built-in rule, or the same program. */
gboolean carom_setups_share_rule (const CaromBounceSetup *a, const CaromBounceSetup *b);

/* Replaces the table that has the same ways. */
void carom_bounce_setup_set_table (CaromBounceSetup *setup, const CaromTable *table);

gboolean carom_bounce_setup_equal (const CaromBounceSetup *a, const CaromBounceSetup *b);

/* Fails if there are too many balls for it or for its program, or one starts outside the maze. */
CaromBounce *carom_bounce_new (const CaromBounceSetup *setup, GError **error);

const CaromBounceSetup *carom_bounce_get_setup (CaromBounce *self);
