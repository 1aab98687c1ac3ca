/* Feedback on paper: a slip for each pupil, with their total and each mistake worked through. */

#pragma once

#include "core/homework/marking.h"
#include "ui/print/paper.h"

/* @marking has at least one script, and must outlive the artwork.
 *
 * Pages come in pairs, the front and back of a sheet. Slips share only a front whose back is empty,
 * so that they can be printed on both sides and cut apart. */
CaromArtwork *carom_slips_new (const CaromMarking *marking, CaromPaper paper);
