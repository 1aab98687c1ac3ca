/* A debugger with its main loop and its clock in a test's hands. */

#pragma once

#include "core/debug/debugger.h"

typedef struct
{
  CaromScene *scene;
  CaromDebugger *debugger;
  gint64 now;
  CaromChange changes; /* All that the debugger has reported. */
  char *notice;        /* The latest. */
} CaromDriver;

/* These take their argument. */
CaromDriver *carom_driver_new (CaromSimulation *simulation);
CaromDriver *carom_driver_new_for_scene (CaromScene *scene);
/* Checks that the debugger is finalized, and leaves no work behind. */
void carom_driver_free (CaromDriver *driver);

CaromMoment carom_driver_get_moment (const CaromDriver *driver);
void carom_driver_add_breakpoint (CaromDriver *driver, const char *condition);

/* These wait for the arrival. */
void carom_driver_arrive (CaromDriver *driver);
void carom_driver_go_to (CaromDriver *driver, CaromMoment moment);
CaromMoment carom_driver_step (CaromDriver *driver, CaromStride stride, CaromSense sense);

/* Advances the clock and ticks. */
void carom_driver_tick (CaromDriver *driver, GTimeSpan span);

/* Runs the main loop until it has nothing left to do. */
void carom_test_drain_main_loop (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromDriver, carom_driver_free)
