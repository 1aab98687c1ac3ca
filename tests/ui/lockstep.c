#include "tests/ui/lockstep.h"

#include "tests/ui/driver.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Carom works until its clock shows a deadline, so in lockstep each look at that clock moves it. */
#define TIME_PER_LOOK G_TIME_SPAN_MILLISECOND
#define WORK_PER_PASS (100 * TIME_PER_LOOK)

/* Longer than any of Carom's and GTK's timers, such as a toast's. */
#define LONG_WAIT G_TIME_SPAN_MINUTE

typedef struct
{
  GTask *task;
  GTaskThreadFunc run;
} Job;

static _Atomic gint64 stopped_at; /* 0 while the clock runs. */
static _Atomic gint64 lead;       /* Of the running clock, over the system's. */
static gint64 caroms_time;
static atomic_uint n_tasks;
static GQueue held_jobs;

/* The linker's --wrap sends Carom's calls to the functions with this prefix. */
gint64 __wrap_g_get_monotonic_time (void);
gint64 __wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock);
GRand *__wrap_g_rand_new (void);
void __wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc run);

gint64 __real_g_get_monotonic_time (void);
gint64 __real_gdk_frame_clock_get_frame_time (GdkFrameClock *clock);
void __real_g_task_run_in_thread (GTask *task, GTaskThreadFunc run);

static gboolean
is_in_lockstep (void)
{
  return stopped_at != 0;
}

static gint64
read_system_clock (void)
{
  struct timespec time;

  syscall (SYS_clock_gettime, CLOCK_MONOTONIC, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/* Takes the place of the C library's, so that GLib's and GTK's timers stop too. */
int
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
clock_gettime (clockid_t clock, struct timespec *time)
{
  if (clock != CLOCK_MONOTONIC)
    return (int) syscall (SYS_clock_gettime, clock, time);

  const gint64 stopped = stopped_at;
  const gint64 now = stopped != 0 ? stopped : read_system_clock () + lead;

  *time = (struct timespec){ now / G_USEC_PER_SEC, now % G_USEC_PER_SEC * 1000 };
  return 0;
}

gint64
__wrap_g_get_monotonic_time (void)
{
  return is_in_lockstep () ? caroms_time += TIME_PER_LOOK : __real_g_get_monotonic_time ();
}

/* GTK would round it to a rhythm that began before the clock stopped. */
gint64
__wrap_gdk_frame_clock_get_frame_time (GdkFrameClock *clock)
{
  return is_in_lockstep () ? stopped_at : __real_gdk_frame_clock_get_frame_time (clock);
}

GRand *
__wrap_g_rand_new (void)
{
  return g_rand_new_with_seed (g_random_int ());
}

static void
on_task_finalized (gpointer data, GObject *task)
{
  n_tasks--;
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc run)
{
  n_tasks++;
  g_object_weak_ref (G_OBJECT (task), on_task_finalized, NULL);
  if (is_in_lockstep ())
    g_queue_push_tail (&held_jobs, g_memdup2 (&(Job){ g_object_ref (task), run }, sizeof (Job)));
  else
    __real_g_task_run_in_thread (task, run);
}

static void
run_here (GTask *task, GTaskThreadFunc run)
{
  run (task, g_task_get_source_object (task), g_task_get_task_data (task),
       g_task_get_cancellable (task));
}

static void
release_jobs (void (*start) (GTask *task, GTaskThreadFunc run))
{
  while (!g_queue_is_empty (&held_jobs))
    {
      g_autofree Job *job = g_queue_pop_head (&held_jobs);

      start (job->task, job->run);
      g_object_unref (job->task);
    }
}

void
lockstep_run_jobs (void)
{
  release_jobs (run_here);
}

/* The X server answers all that it was asked before each turn, so its events never come late. */
void
lockstep_pass (GTimeSpan time)
{
  stopped_at += time;
  caroms_time = MAX (caroms_time, stopped_at);

  const gint64 enough = caroms_time + WORK_PER_PASS;

  do
    gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE) && caroms_time < enough);
}

void
lockstep_begin (void)
{
  await (n_tasks == 0);

  /* On a whole second, since GLib rounds some timers to one. */
  stopped_at = (g_get_monotonic_time () / G_USEC_PER_SEC + 1) * G_USEC_PER_SEC;

  /* One timer or job may start another. */
  for (int i = 0; i < 3; i++)
    {
      lockstep_run_jobs ();
      lockstep_pass (LONG_WAIT);
    }
}

void
lockstep_end (void)
{
  lead = MAX (stopped_at, caroms_time) - read_system_clock ();
  stopped_at = 0;
  release_jobs (__real_g_task_run_in_thread);
}
