/* Takes chance out of a run of the window, however busy the machine is. In lockstep, time passes
 * and background jobs run only when the test says so, and Carom's random numbers follow from
 * g_random_set_seed(). A program links this through lockstep_dep, which redirects Carom's calls. */

#pragma once

#include <glib.h>

/* Waits for the jobs and timers that are under way, and stops the clock. Until lockstep_end(), the
 * driver's ways of waiting would wait for ever. */
void lockstep_begin (void);

/* Lets @time pass, and handles all the input, timers and painting that are then due. Work that
 * Carom does a slice at a time gets a fixed number of slices. */
void lockstep_pass (GTimeSpan time);

/* Runs each job that has been started, to its end. The next pass hands over the results. */
void lockstep_run_jobs (void);

void lockstep_end (void);
