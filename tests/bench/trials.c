#include "tests/bench/trials.h"

#include "tests/support/harness.h"

#include <stdlib.h>

#define N_SAMPLES 2000
#define SIZE_TARGET_MB 32.0

static int
compare_spans (const void *a, const void *b)
{
  const GTimeSpan first = *(const GTimeSpan *) a;
  const GTimeSpan second = *(const GTimeSpan *) b;

  return (first > second) - (first < second);
}

double
carom_span_to_milliseconds (GTimeSpan span)
{
  return (double) span / G_TIME_SPAN_MILLISECOND;
}

static const char *
judge (double figure, double target)
{
  return figure < target ? "met" : "MISSED";
}

void
carom_measure (const char *name, CaromTrial *trial, CaromDriver *driver, double target)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  GTimeSpan spans[N_SAMPLES];

  for (guint i = 0; i < N_SAMPLES; i++)
    spans[i] = trial (driver, rand);
  qsort (spans, N_SAMPLES, sizeof spans[0], compare_spans);

  const double worst = carom_span_to_milliseconds (spans[N_SAMPLES - 1]);
  g_print ("  %-22s median %6.3f ms, 99%% %6.3f ms, worst %6.3f ms; target under %.3g ms: %s\n",
           name, carom_span_to_milliseconds (spans[N_SAMPLES / 2]),
           carom_span_to_milliseconds (spans[N_SAMPLES * 99 / 100]), worst, target,
           judge (worst, target));
}

void
carom_measure_size (const CaromDriver *driver)
{
  const double size =
      (double) carom_timeline_get_size (carom_debugger_get_timeline (driver->debugger)) / 1e6;

  g_print ("  %-22s %.1f MB; target under %.0f MB: %s\n", "history", size, SIZE_TARGET_MB,
           judge (size, SIZE_TARGET_MB));
}
