#include "tests/bench/trials.h"

#include "tests/bench/gauges.h"
#include "tests/support/harness.h"

#define N_SAMPLES 2000
#define SIZE_TARGET_MB 32.0

double
carom_span_to_milliseconds (GTimeSpan span)
{
  return (double) span / G_TIME_SPAN_MILLISECOND;
}

void
carom_measure (const char *name, CaromTrial *trial, CaromDriver *driver, double target)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  double times[N_SAMPLES];

  for (guint i = 0; i < N_SAMPLES; i++)
    times[i] = carom_span_to_milliseconds (trial (driver, rand));

  const double worst = carom_get_percentile (times, N_SAMPLES, 100);
  g_print ("  %-22s median %6.3f ms, 99%% %6.3f ms, worst %6.3f ms; target under %.3g ms: %s\n",
           name, carom_get_percentile (times, N_SAMPLES, 50),
           carom_get_percentile (times, N_SAMPLES, 99), worst, target,
           carom_judge (worst < target));
}

void
carom_measure_size (const CaromDriver *driver)
{
  const double size =
      (double) carom_timeline_get_size (carom_debugger_get_timeline (driver->debugger)) / 1e6;

  g_print ("  %-22s %.1f MB; target under %.0f MB: %s\n", "history", size, SIZE_TARGET_MB,
           carom_judge (size < SIZE_TARGET_MB));
}
