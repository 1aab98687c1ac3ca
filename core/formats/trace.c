#include "core/formats/trace.h"

#include "core/base/fixed.h"
#include "core/base/saving.h"
#include "core/sim/cursor.h"

typedef struct
{
  CaromSimulation *simulation;
  guint n_frames;
} Run;

/* Exactly, which takes at most twelve places, and with a point in every locale. */
static void
write_fixed (CaromFixed value, FILE *output)
{
  fprintf (output, "%s%d", value < 0 ? "-" : "", ABS (value) / CAROM_FIXED_ONE);
  if (value % CAROM_FIXED_ONE != 0)
    fputc ('.', output);
  for (int rest = ABS (value) % CAROM_FIXED_ONE; rest != 0; rest = 10 * rest % CAROM_FIXED_ONE)
    fputc ('0' + 10 * rest / CAROM_FIXED_ONE, output);
}

/* Cells are numbers and fixed names, so none needs quoting. */
static void
write_row (const CaromCursor *cursor, const CaromStep *step, const GPtrArray *columns, FILE *output)
{
  for (guint i = 0; i < columns->len; i++)
    {
      const CaromField *field = g_ptr_array_index (columns, i);
      int value = 0;

      if (carom_cursor_read (cursor, step, field, &value))
        {
          if (field->role == CAROM_FIELD_EVENT)
            fputs (carom_field_get_term (field, value)->name, output);
          else if (field->is_fixed)
            write_fixed (value, output);
          else
            fprintf (output, "%d", value);
        }
      fputc (i + 1 < columns->len ? ',' : '\n', output);
    }
}

/* Runs a frame, and writes each actor as that leaves it, with the lowest-numbered of its events. */
static void
write_actors (CaromCursor *cursor, const GPtrArray *columns, FILE *output)
{
  const guint n_actors = carom_simulation_get_n_actors (cursor->simulation);
  g_autofree guint *events = g_new0 (guint, n_actors + 1);
  const CaromStep *step = &cursor->step;

  do
    {
      carom_cursor_run_step (cursor);

      guint *event = &events[MIN (step->actor, n_actors)];

      if (step->event != CAROM_NO_EVENT && (*event == CAROM_NO_EVENT || step->event < *event))
        *event = step->event;
    }
  while (!carom_moment_is_whole (cursor->moment));

  for (guint actor = 0; actor < n_actors; actor++)
    write_row (cursor, &(CaromStep){ .actor = actor, .event = events[actor] }, columns, output);
}

static void
write_trace (CaromSimulation *simulation, guint n_frames, CaromTraceDetail detail, FILE *output,
             GCancellable *cancellable)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (simulation);
  const CaromMoment end = carom_moment_after_frame (n_frames);
  g_autoptr (CaromCursor) cursor = carom_cursor_new (simulation);
  g_autoptr (GPtrArray) columns = g_ptr_array_new ();

  for (const char *const *name = vocabulary->trace_columns; *name != NULL; name++)
    {
      g_ptr_array_add (columns, (gpointer) carom_vocabulary_find_field (vocabulary, *name));
      fprintf (output, "%s%c", *name, name[1] != NULL ? ',' : '\n');
    }

  const gboolean names_actors =
      g_ptr_array_find (columns, carom_vocabulary_get_field (vocabulary, CAROM_FIELD_ACTOR), NULL);

  while (carom_moment_is_before (cursor->moment, end) && !ferror (output) &&
         !g_cancellable_is_cancelled (cancellable))
    if (vocabulary->traces_frames && names_actors)
      write_actors (cursor, columns, output);
    else if (vocabulary->traces_frames)
      {
        carom_cursor_run_frame (cursor);
        write_row (cursor, &(CaromStep){ .actor = 0 }, columns, output);
      }
    else
      {
        carom_cursor_run_step (cursor);
        if (cursor->step.event != CAROM_NO_EVENT ||
            (detail == CAROM_TRACE_EVERY_MOVE && cursor->step.ends_move))
          write_row (cursor, &cursor->step, columns, output);
      }
}

void
carom_trace_write (CaromSimulation *simulation, guint n_frames, CaromTraceDetail detail,
                   FILE *output)
{
  write_trace (simulation, n_frames, detail, output, NULL);
}

static void
write_run (FILE *output, gconstpointer data, GCancellable *cancellable)
{
  const Run *run = data;

  write_trace (run->simulation, run->n_frames, CAROM_TRACE_EVENTS, output, cancellable);
}

/* As it goes, since a long run would not fit in memory. */
gboolean
carom_trace_save (CaromSimulation *simulation, guint n_frames, GFile *file,
                  GCancellable *cancellable, GError **error)
{
  return carom_file_save (file, write_run, &(Run){ simulation, n_frames }, cancellable, error);
}
