/* libcarom: the bounce rule and exact geometry, for your own game. See docs/library.md. */

#pragma once

#include "core/bounce/direction.h"
#include "core/bounce/maze.h"
#include "core/bounce/rule.h"
#include "core/bounce/table.h"
#include "core/geometry/shapes.h"
