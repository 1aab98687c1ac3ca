#include "tests/support/driver.h"

static void
on_changed (CaromDriver *driver, CaromChange change)
{
  driver->changes |= change;
}

static void
on_notice (CaromDriver *driver, const char *notice)
{
  g_free (driver->notice);
  driver->notice = g_strdup (notice);
}

CaromDriver *
carom_driver_new_for_scene (CaromScene *scene)
{
  CaromDriver *driver = g_new0 (CaromDriver, 1);

  driver->scene = scene;
  driver->debugger = carom_debugger_new (scene);
  driver->now = G_TIME_SPAN_HOUR;
  g_signal_connect_swapped (driver->debugger, "changed", G_CALLBACK (on_changed), driver);
  g_signal_connect_swapped (driver->debugger, "notice", G_CALLBACK (on_notice), driver);
  return driver;
}

CaromDriver *
carom_driver_new (CaromSimulation *simulation)
{
  CaromScene *scene = carom_scene_new (simulation);

  g_object_unref (simulation);
  return carom_driver_new_for_scene (scene);
}

void
carom_driver_free (CaromDriver *driver)
{
  g_assert_finalize_object (driver->debugger);
  g_assert_finalize_object (driver->scene);
  g_assert_false (g_main_context_pending (NULL));
  g_free (driver->notice);
  g_free (driver);
}

CaromMoment
carom_driver_get_moment (const CaromDriver *driver)
{
  return carom_debugger_get_cursor (driver->debugger)->moment;
}

void
carom_driver_add_breakpoint (CaromDriver *driver, const char *condition)
{
  g_autoptr (GError) error = NULL;

  carom_scene_add_breakpoint (driver->scene, condition, TRUE, &error);
  g_assert_no_error (error);
}

void
carom_driver_arrive (CaromDriver *driver)
{
  while (carom_debugger_get_activity (driver->debugger) == CAROM_SEEKING ||
         carom_debugger_get_activity (driver->debugger) == CAROM_SEARCHING)
    g_assert_true (g_main_context_iteration (NULL, FALSE));
}

void
carom_driver_go_to (CaromDriver *driver, CaromMoment moment)
{
  carom_debugger_go_to (driver->debugger, moment);
  carom_driver_arrive (driver);
}

CaromMoment
carom_driver_step (CaromDriver *driver, CaromStride stride, CaromSense sense)
{
  carom_debugger_step (driver->debugger, stride, sense);
  carom_driver_arrive (driver);
  return carom_driver_get_moment (driver);
}

void
carom_driver_tick (CaromDriver *driver, GTimeSpan span)
{
  driver->now += span;
  carom_debugger_tick (driver->debugger, driver->now);
}

void
carom_test_drain_main_loop (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}
