/* What one pupil's slip says, set as text but not yet placed on pages. */

#pragma once

#include "core/homework/marking.h"
#include "ui/print/exercise-row.h"

/* Read the members freely. */
typedef struct
{
  PangoLayout *heading;       /* The name, the total, the code, and which questions were right. */
  PangoLayout *later_heading; /* For any page after the first. */
  GArray *rows;               /* CaromExerciseRows, for the questions that lost a mark. */
} CaromSlip;

/* The script's set must outlive it. */
CaromSlip *carom_slip_new (CaromTypesetter *typesetter, const CaromScript *script, double width);
void carom_slip_free (CaromSlip *slip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromSlip, carom_slip_free)
