/* Usage: bench-launch CAROM
 * The time to a mapped window and the memory then, beside Kig's if that is installed. */

#include "tests/bench/gauges.h"

#include <X11/Xlib.h>
#include <gio/gio.h>

#define N_LAUNCHES 9
#define SETTLING_TIME (2 * G_TIME_SPAN_SECOND)

typedef struct
{
  const char *program;
  double times[N_LAUNCHES], sizes[N_LAUNCHES];
  double time, size; /* Their medians. */
} Subject;

static void
await_window (Display *display)
{
  XEvent event;

  do
    XNextEvent (display, &event);
  while (event.type != MapNotify || event.xmap.override_redirect);
}

static void
launch (Display *display, Subject *subject, int index)
{
  XSync (display, True);

  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, subject->program, NULL);

  await_window (display);
  subject->times[index] = (double) (g_get_monotonic_time () - start) / 1000;
  g_usleep (SETTLING_TIME);
  subject->sizes[index] = carom_get_peak_memory (g_subprocess_get_identifier (process)) / 1e6;
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
}

static void
report (Subject *subject)
{
  g_autofree char *name = g_path_get_basename (subject->program);

  subject->time = carom_get_percentile (subject->times, N_LAUNCHES, 50);
  subject->size = carom_get_percentile (subject->sizes, N_LAUNCHES, 50);
  g_print ("%s: %.0f ms, %.1f MB\n", name, subject->time, subject->size);
}

int
main (int argc, char **argv)
{
  g_autofree char *kig_path = g_find_program_in_path ("kig");
  Display *display = XOpenDisplay (NULL);
  Subject carom = { argv[1] };
  Subject kig = { kig_path };

  /* Each draws as it would for a user. */
  g_unsetenv ("GSK_RENDERER");
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  for (int i = 0; i < N_LAUNCHES; i++)
    {
      launch (display, &carom, i);
      if (kig_path != NULL)
        launch (display, &kig, i);
    }
  XCloseDisplay (display);

  report (&carom);
  if (kig_path == NULL)
    {
      g_print ("Install Kig for the baseline.\n");
      return 0;
    }

  report (&kig);
  g_print ("Time %.2f of Kig's: %s; memory %.2f: %s\n", carom.time / kig.time,
           carom_judge (carom.time <= kig.time), carom.size / kig.size,
           carom_judge (carom.size <= kig.size));
  return 0;
}
