/* The reasons why the figures work, and what they share with the workings and painters. */

#pragma once

#include "core/figures/working.h"

extern const CaromReason carom_lor_reasons[];
extern const CaromReason carom_heading_reasons[];
extern const CaromReason carom_cross_reasons[];

/* A line for each product, and then "−6 − (−24) = 18" with the products in these inks. */
const char *carom_write_lor_products (CaromWorking *w, const CaromLor *lor);
const char *carom_write_lor_difference (CaromWorking *w, const CaromLor *lor, CaromInk first,
                                        CaromInk second);

/* Where the line CD meets the line AB. The areas that C and D make with A→B are MAP's input range,
 * and it carries an area of 0 to each coordinate. */
typedef struct
{
  CaromLor areas[2];     /* Of C and D. */
  CaromMapping along[2]; /* To x and y. They are undefined if the areas are equal. */
} CaromCrossingPoint;

void carom_crossing_point_init (CaromCrossingPoint *point, const CaromFigure *figure);
void carom_crossing_point_clear (CaromCrossingPoint *point);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromCrossingPoint, carom_crossing_point_clear)
