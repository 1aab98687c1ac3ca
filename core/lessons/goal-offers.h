/* The goals that suit a scene or a figure, in plain words, for a teacher to pick from. They come
 * from the simulation's vocabulary and the figure's facts, so a new simulation needs nothing here.
 */

#pragma once

#include "core/lessons/lesson.h"

/* What the teacher adds to an offer to make it a goal, from least to most. */
typedef enum
{
  CAROM_GOAL_NEEDS_NOTHING,
  CAROM_GOAL_NEEDS_NUMBER,
  CAROM_GOAL_NEEDS_CLAUSES,
  CAROM_GOAL_NEEDS_TEXT, /* All of it, as a lesson file has it. */
} CaromGoalNeed;

typedef struct
{
  char *label;
  char *start; /* The goal, or what comes before the teacher's part of it. */
  CaromGoalNeed need;
  gboolean runs_frames;
} CaromGoalOffer;

/* Something that the pupil may be allowed to change, such as the table or a point. */
typedef struct
{
  char *label;
  guint bits; /* Of a set of parts, in which a point is two. */
} CaromPartOffer;

typedef struct
{
  GArray *goals; /* Of CaromGoalOffer. The last one takes any text. */
  GArray *parts; /* Of CaromPartOffer. */

  CaromSimulation *simulation; /* Whose fields the clauses compare. NULL for a figure. */
  const char **part_names;
  guint usual_parts; /* Those allowed by a step that names none. */
} CaromGoalOffers;

/* For the page in front. */
CaromGoalOffers *carom_goal_offers_new (CaromWorkspace *workspace);
void carom_goal_offers_free (CaromGoalOffers *offers);

static inline const CaromGoalOffer *
carom_goal_offers_get (const CaromGoalOffers *offers, guint index)
{
  return &g_array_index (offers->goals, CaromGoalOffer, index);
}

/* The offer that makes @goal, whatever that is, and needs least from the teacher. */
guint carom_goal_offers_find (const CaromGoalOffers *offers, const char *goal);

/* Between a MayChange list and a set of parts. A name that the page lacks is passed over. */
guint carom_goal_offers_read_parts (const CaromGoalOffers *offers, const char *const *names);
GStrv carom_goal_offers_name_parts (const CaromGoalOffers *offers, guint parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromGoalOffers, carom_goal_offers_free)
