/* The walk through editing a bounce scene: each tool, a fault and its repair, the map of starts,
 * and the dialogs that replace the maze. */

#pragma once

#include "tests/ui/walk.h"

/* The example's first collision must be at an empty cell. */
void walk_editing (Walk *walk, const char *example);
