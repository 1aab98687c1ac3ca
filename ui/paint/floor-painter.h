/* The ruled floor of a game's screen, which the flights and the arena are drawn on. */

#pragma once

#include "ui/paint/pen.h"

/* Covers the whole surface. @screen and the @pitch of the lines are in the surface's pixels. */
void carom_paint_floor (const CaromPen *pen, CaromRect screen, double pitch, double line_alpha);
