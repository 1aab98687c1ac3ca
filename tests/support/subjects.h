/* The simulations on which the debugger's general promises are tested. A new kind of simulation
 * gets all of those tests by joining the list in subjects.c. */

#pragma once

#include "core/sim/cursor.h"

/* Enough for several keyframes, and for them to be thinned twice under a low limit. */
#define CAROM_SUBJECT_FRAMES 1100

typedef struct
{
  const char *name;
  CaromSimulation *(*create) (void);
  const char *const *conditions; /* To search for, ending in NULL. */
} CaromSubject;

/* A subject, and the plainest possible run of it to compare with. */
typedef struct
{
  const CaromSubject *subject;
  CaromSimulation *simulation;
  GPtrArray *moments; /* A cursor at the start and after every sub-step. */
  GRand *rand;
} CaromRecording;

typedef void CaromSubjectTest (const CaromRecording *recording);

/* Adds "@prefix/name" for every subject. */
void carom_test_add_for_subjects (const char *prefix, CaromSubjectTest *test);

const CaromCursor *carom_recording_get (const CaromRecording *recording, guint index);
guint carom_recording_pick (const CaromRecording *recording);

void carom_assert_moment (CaromMoment actual, CaromMoment expected);
void carom_assert_same_cursor (const CaromCursor *actual, const CaromCursor *expected);
