/* A practice step, in the page's place: an exercise's picture beside its question and rule, and
 * then its working. Signals:
 *
 *   changed   what a clicker can do may have changed
 *   solved    the pupil has got enough of them right
 */

#pragma once

#include "core/lessons/practice.h"
#include "ui/common/mode-bin.h"

#define CAROM_TYPE_PRACTICE_VIEW (carom_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (CaromPracticeView, carom_practice_view, CAROM, PRACTICE_VIEW, CaromModeBin)

/* With new exercises each time. */
void carom_practice_view_start (CaromPracticeView *self, CaromTopic topic);
const CaromPractice *carom_practice_view_get_practice (CaromPracticeView *self);

/* A clicker shows the key and then the next exercise, for as many as a pupil would need. */
gboolean carom_practice_view_can_reveal (CaromPracticeView *self);
void carom_practice_view_reveal (CaromPracticeView *self);
gboolean carom_practice_view_can_conceal (CaromPracticeView *self);
void carom_practice_view_conceal (CaromPracticeView *self);
