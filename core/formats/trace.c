#include "core/formats/trace.h"

#include "core/sim/cursor.h"

/* Cells are numbers and fixed names, so none needs quoting. */
static void
write_row (const CaromCursor *cursor, const GPtrArray *columns, FILE *output)
{
  for (guint i = 0; i < columns->len; i++)
    {
      const CaromField *field = g_ptr_array_index (columns, i);
      int value = 0;

      if (carom_cursor_read (cursor, &cursor->step, field, &value))
        {
          if (field->role == CAROM_FIELD_EVENT)
            fputs (carom_field_get_term (field, value)->name, output);
          else
            fprintf (output, "%d", value);
        }
      fputc (i + 1 < columns->len ? ',' : '\n', output);
    }
}

void
carom_trace_write (CaromSimulation *simulation, guint n_frames, CaromTraceDetail detail,
                   FILE *output)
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

  while (carom_moment_is_before (cursor->moment, end))
    {
      carom_cursor_run_step (cursor);
      if (cursor->step.event == CAROM_NO_EVENT &&
          !(detail == CAROM_TRACE_EVERY_MOVE && cursor->step.ends_move))
        continue;

      write_row (cursor, columns, output);
      if (ferror (output))
        return;
    }
}
