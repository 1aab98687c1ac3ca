#include "tests/bench/gauges.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

double
carom_get_processor_time (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* getrusage() would start from the parent process's peak. */
double
carom_get_peak_memory (const char *process)
{
  static const char label[] = "VmHWM:";
  g_autofree char *path = g_build_filename ("/proc", process, "status", NULL);
  g_autofree char *status = NULL;
  const char *line =
      g_file_get_contents (path, &status, NULL, NULL) ? strstr (status, label) : NULL;

  return line != NULL ? 1024 * g_ascii_strtod (line + strlen (label), NULL) : NAN;
}

static int
compare (const void *a, const void *b)
{
  const double first = *(const double *) a;
  const double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
carom_get_percentile (double *values, guint n_values, guint percent)
{
  qsort (values, n_values, sizeof values[0], compare);
  return values[MIN (n_values * percent / 100, n_values - 1)];
}

const char *
carom_judge (gboolean is_met)
{
  return is_met ? "met" : "MISSED";
}
