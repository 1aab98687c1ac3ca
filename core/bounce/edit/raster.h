/* Shapes drawn into a maze that is not yet in use. Whatever falls outside it is left out. */

#pragma once

#include "core/bounce/direction-private.h"
#include "core/bounce/maze.h"

/* Between two corners, both included. */
void carom_raster_box (CaromMaze *maze, CaromPixel a, CaromPixel b, gboolean wall);

/* The sides of that box, @size thick, on its inside. */
void carom_raster_frame (CaromMaze *maze, CaromPixel a, CaromPixel b, int size, gboolean wall);

/* The brush is a square, since a round one leaves corners for which the table has no rule. */
void carom_raster_line (CaromMaze *maze, CaromPixel a, CaromPixel b, int size, gboolean wall);

/* Filled, with its outline. */
void carom_raster_polygon (CaromMaze *maze, const CaromPixel *corners, guint n_corners,
                           gboolean wall);

/* Turns the wall or the room at @seed into its opposite. It does not leak through diagonal gaps. */
void carom_raster_flood (CaromMaze *maze, CaromPixel seed);

/* The top-left pixel of a brush held over @centre. */
CaromPixel carom_brush_get_corner (CaromPixel centre, int size);

/* The direction nearest to a vector, or none for no vector. */
CaromDirection carom_direction_nearest (double dx, double dy, CaromWays ways);

/* The pixel nearest to @to on a line from @from at a multiple of 45 degrees. */
CaromPixel carom_snap_to_45_degrees (CaromPixel from, CaromPixel to);
