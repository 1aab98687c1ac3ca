/* Simulations, changes to them and checks on mazes, for the tests of editing. */

#pragma once

#include "core/bounce/edit/edits.h"
#include "core/bounce/mirror.h"
#include "tests/support/samples.h"

/* The cell by which a ball at "1,1,right-down" bounces off CAROM_SAMPLE_FLOOR. */
#define CAROM_FLOOR_CELL ((CaromCell){ 9, CAROM_DIRECTION_RIGHT_DOWN })

/* Steps from a zeroed cell through those of an eight-way table. FALSE after the last. */
gboolean carom_cell_next (CaromCell *cell);

CaromBounce *carom_floor_bounce (const char *balls);
CaromBounce *carom_six_balls (void);

/* As carom_sample_random_bounce(), but mostly walled in, so that many balls loop. */
CaromBounce *carom_random_bounce (GRand *rand);

CaromDirection carom_random_direction (GRand *rand, CaromWays ways);
CaromCell carom_random_cell (GRand *rand, CaromWays ways);

/* Takes @bounce. */
CaromScene *carom_scene_of (CaromBounce *bounce);

CaromBounce *carom_bounce_with_cell (CaromBounce *bounce, CaromCell cell, CaromDirection to);
void carom_edit_cell (CaromScene *scene, CaromCell cell, CaromDirection to);

/* @picture is a maze as text. */
void carom_assert_image (const CaromMaze *maze, const char *picture);
void carom_assert_same_maze (const CaromMaze *actual, const CaromMaze *expected);
