/* What Heading shares with Offset, and with their painters. Both figures begin with O and P. */

#pragma once

#include "core/figures/findings.h"
#include "core/figures/working.h"
#include "core/geometry/angles.h"

#define CAROM_ANGLE_INK CAROM_INK_THIRD

gboolean carom_heading_is_on_an_axis (CaromHeading heading);

/* Few headings are rational, so the result is the nearest whole degree. */
void carom_findings_note_heading (CaromFindings *findings, CaromHeading heading);

const char *carom_write_degrees (CaromWorking *w, CaromHeading heading);
const char *carom_write_degrees_result (CaromWorking *w, CaromHeading heading);
const char *carom_write_atan2 (CaromWorking *w, const CaromFigure *figure, CaromHeading heading,
                               CaromInk dx_ink, CaromInk dy_ink);

/* Clockwise or anticlockwise, as it is drawn. */
const char *carom_name_turn (const CaromWorking *w, gboolean is_positive);

/* A defined heading's cosine (axis 0) or sine after "=" or "≈". It is exact if the distance is
 * rational. */
char *carom_format_leg_share (CaromVertex o, CaromVertex p, guint axis);
