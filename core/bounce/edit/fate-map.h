/* What becomes of a ball started on each pixel (its fate), as the user sees it on the maze: for one
 * direction, or for all. */

#pragma once

#include "core/bounce/fates.h"

typedef struct
{
  CaromFates *fates;        /* NULL while unknown. The functions below need it. */
  CaromDirection direction; /* May be CAROM_ALL_DIRECTIONS. */
} CaromFateMap;

/* Makes @map a copy of @other that holds a reference of its own. TRUE if that changed it. */
gboolean carom_fate_map_assign (CaromFateMap *map, CaromFateMap other);
void carom_fate_map_clear (CaromFateMap *map);

/* A pixel's fate, and how many of the map's directions fail there. */
CaromFate carom_fate_map_get (CaromFateMap map, int x, int y, guint *n_failing);

/* The start that a click on @pixel means. A failing one within @reach pixels is preferred, since
 * they lie on lines too thin to hit. FALSE if there is none, and @pixel is not free. */
gboolean carom_fate_map_find_start (CaromFateMap map, CaromPixel pixel, int reach,
                                    CaromStart *start);

/* Such as "3,528 of 327,120 starts freeze". */
char *carom_fate_map_summarize (CaromFateMap map);

/* For a legend: "3,528 freeze". */
char *carom_fate_map_describe_total (CaromFateMap map, CaromFate fate);

/* Such as "freezes in 2 of 8 directions". NULL unless the pixel is free. */
char *carom_fate_map_describe_pixel (CaromFateMap map, CaromPixel pixel);
