/* Times ten seconds of each simulation as a GIF, and compares the memory that a long one takes. */

#include "core/catalog/examples.h"
#include "core/flight/flight.h"
#include "core/formats/tape-text.h"
#include "tests/bench/gauges.h"
#include "ui/print/animation.h"

#define SECONDS 10
#define LONG_SECONDS 200
#define TARGET_MS 5000
#define TARGET_MB 3
#define TARGET_GROWTH 1.2 /* The painters' caches fill up a little. */

/* The ship turns and thrusts throughout, and in Asteroid it fires too. */
static CaromScene *
load (const char *example)
{
  CaromScene *scene = carom_example_load (carom_example_find (example));
  CaromSimulation *simulation = carom_scene_get_simulation (scene);

  if (CAROM_IS_FLIGHT (simulation))
    {
      g_autoptr (CaromSimulation) flown = carom_flight_new (
          G_OBJECT_TYPE (simulation), 1, carom_tape_parse ("U:1-600,R:1-600,A:1-600", NULL));

      carom_scene_set_simulation (scene, flown);
    }
  return scene;
}

/* Returns the file's megabytes. */
static double
save (const char *example, guint seconds)
{
  g_autoptr (CaromScene) scene = load (example);
  const CaromAnimation animation =
      carom_animation_of_scene (scene, 0, seconds * carom_scene_get_place (scene).rate);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  guint64 size = 0;

  if (!carom_animation_save (&animation, file, NULL, NULL, NULL))
    g_error ("Could not save the GIF");
  g_file_measure_disk_usage (file, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, &size, NULL,
                             NULL, NULL);
  g_file_delete (file, NULL, NULL);
  return (double) size / 1e6;
}

static void
time_example (const char *example)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  const double start = carom_get_processor_time ();
  const double size = save (example, SECONDS);
  const double time = 1000 * g_timer_elapsed (timer, NULL);

  g_print ("%d s of %s: %.0f ms (processor %.0f ms): %s; %.2f MB: %s\n", SECONDS, example, time,
           carom_get_processor_time () - start, carom_judge (time < TARGET_MS), size,
           carom_judge (size < TARGET_MB));
}

int
main (void)
{
  time_example ("six-balls");

  const double short_peak = carom_get_peak_memory ("self") / 1e6;
  const double long_size = save ("six-balls", LONG_SECONDS);
  const double long_peak = carom_get_peak_memory ("self") / 1e6;

  g_print ("Peak memory: %.1f MB for %d s, and %.1f MB for %d s (a file of %.0f MB): %s\n",
           short_peak, SECONDS, long_peak, LONG_SECONDS, long_size,
           carom_judge (long_peak / short_peak < TARGET_GROWTH));

  time_example ("ship");
  time_example ("asteroid");
  time_example ("gallery");
  return 0;
}
