/* The labels of a game's picture. Each touches what it names, or else is tied to it by a line.
 * None covers another or leaves the picture. Everything here is in the surface's pixels. */

#pragma once

#include "ui/paint/label-layout.h"
#include "ui/paint/pen.h"

typedef struct
{
  /* What it names: all within @radius of a line, or of a point if the two ends are the same. */
  CaromPoint from, to;
  double radius;
  double angle; /* The side to try first, in radians. */
  CaromColor color;
  char *markup;         /* NULL for a line that has no label, and that labels keep clear of. */
  gboolean is_optional; /* It is left out unless there is clear room right beside its subject. */

  /* Placing sets these. */
  gboolean is_placed;
  CaromRect box;
  gboolean has_leader;
  CaromPoint anchor; /* Where the leader meets the subject. */
} CaromPinnedNote;

/* Of CaromPinnedNote. It owns their markup. */
GArray *carom_pinned_notes_new (void);

/* The first notes get the best places. One whose subject is out of sight gets none. */
void carom_pinned_notes_place (GArray *notes, const CaromPen *pen, CaromLabelLayout *layout,
                               double size);
void carom_pinned_notes_paint (const GArray *notes, const CaromPen *pen, double size);
