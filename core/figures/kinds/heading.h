/* What Heading shares with Offset, and with their painters. Both figures begin with O and P. */

#pragma once

#include "core/figures/findings.h"
#include "core/figures/working.h"
#include "core/geometry/angles.h"

#define CAROM_ANGLE_INK CAROM_INK_THIRD
#define CAROM_NEGATIVE_ANGLE_INK CAROM_INK_MINUS

gboolean carom_heading_is_on_an_axis (CaromHeading heading);

/* Few headings are rational, so the result is the nearest whole degree. */
void carom_findings_note_heading (CaromFindings *findings, CaromHeading heading);

const char *carom_write_degrees (CaromWorking *w, CaromHeading heading);
const char *carom_write_degrees_result (CaromWorking *w, CaromHeading heading);

/* Whether atan2 is negative, so that the heading is 360° more. */
gboolean carom_heading_needs_a_turn (CaromHeading heading);

/* "atan2(dy, dx) = atan2(−4, −3)" and its value, in radians too if @has_radians. */
const char *carom_write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading,
                               gboolean has_radians);

/* From atan2's angle to the heading, which is defined. */
const char *carom_write_heading (CaromWorking *w, CaromHeading heading);

/* Clockwise or anticlockwise, as it is drawn. */
const char *carom_name_turn (const CaromWorking *w, gboolean is_positive);

/* A defined heading's cosine (axis 0) or sine after "=" or "≈". It is exact if the distance is
 * rational. */
char *carom_format_leg_share (CaromVertex o, CaromVertex p, guint axis);
