/* The marks that stand for a probe, a mask and a direction, the same wherever they appear. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/paint/pen.h"

typedef enum
{
  CAROM_PROBE_UNREAD,
  CAROM_PROBE_CLEAR,
  CAROM_PROBE_SET,
} CaromProbeState;

CaromProbeState carom_reading_get_probe (const CaromReading *reading, guint probe);

/* A set probe is solid and a clear one hollow. A preview is thin, and dotted or tinted if it is
 * set. A probe that is large enough shows its name. */
void carom_paint_probe (const CaromPen *pen, CaromPoint centre, double radius, guint probe,
                        CaromProbeState state, gboolean is_preview);

/* The mask in binary as markup, each bit in its probe's colour, with "?" for those yet unread. */
void carom_append_bits (GString *markup, const CaromPalette *palette, guint mask, guint n_probes);

/* A vector of length 1. */
CaromPoint carom_direction_get_unit (CaromDirection direction);

/* An arrow @length long, about @centre. */
void carom_paint_direction (const CaromPen *pen, CaromPoint centre, double length,
                            CaromDirection direction, CaromColor color);

/* Distances from a ball, in maze pixels. */
typedef struct
{
  double inner, outer;
} CaromSpan;

/* An arrow in to a ball, and one out unless @to is none, over maze pixels @pitch wide. */
void carom_paint_turn (const CaromPen *pen, CaromPoint centre, double pitch, CaromSpan span,
                       CaromDirection from, CaromDirection to);
