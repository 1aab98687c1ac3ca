/* What Heading shares with Offset and Cone, and with their painters. The functions that take a
 * figure need one that begins with O and P. */

#pragma once

#include "core/figures/findings.h"
#include "core/figures/working.h"
#include "core/geometry/angles.h"

#define CAROM_ANGLE_INK CAROM_INK_THIRD
#define CAROM_NEGATIVE_ANGLE_INK CAROM_INK_MINUS

gboolean carom_heading_is_on_an_axis (CaromHeading heading);

/* Few headings are rational, so the result is the nearest whole degree. */
void carom_findings_note_heading (CaromFindings *findings, CaromHeading heading);

/* These are in the working's unit. A @share of 1 is "360°" or "2π". */
const char *carom_write_angle (CaromWorking *w, CaromHeading heading);
const char *carom_write_angle_result (CaromWorking *w, CaromHeading heading);
const char *carom_write_turn (CaromWorking *w, double share);

/* Whether atan2 is negative, so that the heading is 360° more. */
gboolean carom_heading_needs_a_turn (CaromHeading heading);

/* "atan2(dy, dx) = atan2(−4, −3)" and its value. */
const char *carom_write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading);

/* From atan2's angle to the heading, which is defined. */
const char *carom_write_heading (CaromWorking *w, CaromHeading heading);

/* Clockwise or anticlockwise, as it is drawn. */
const char *carom_name_turn (const CaromWorking *w, gboolean is_positive);

/* The numbers of the right triangle from O to P. Each is exact if it is rational. */
typedef struct
{
  CaromShown square, distance;
  CaromShown shares[2]; /* The cosine and sine. They are empty if P is at O. */
} CaromLegMeasures;

CaromLegMeasures carom_legs_measure (CaromVertex o, CaromVertex p);

/* Adds a step for the distance, and one for the cosine and sine. */
void carom_work_distance (CaromWorking *w, const CaromFigure *figure);
