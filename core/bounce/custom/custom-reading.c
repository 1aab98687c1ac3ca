#include "core/bounce/custom/custom-reading.h"

#include "core/bounce/custom/custom-state.h"
#include "core/bounce/fields.h"
#include "core/bounce/maze-private.h"
#include "core/bounce/story.h"

#include <glib/gi18n-lib.h>

#define MAX_QUOTED_CHARACTERS 56

static CaromReading
read_whole_move (const CaromBounceSetup *setup, guint ball, guint frame, CaromMove move,
                 CaromOrigin origin)
{
  return (CaromReading){
    .ball = ball,
    .frame = frame,
    .ways = setup->ways,
    .move = move,
    .line = frame > 0 ? CAROM_BOUNCE_LINE_TURN : CAROM_BOUNCE_LINE_END,
    .mask = move.mask,
    .has_cell = move.looked_up && origin.column != CAROM_DIRECTION_NONE,
    .column = origin.column,
    .event = move.event,
    .custom_setup = setup,
    .origin = origin,
    .entry = carom_bounce_setup_get_table (setup)->cells[move.mask][origin.column],
    .n_steps_run = G_MAXUINT,
  };
}

CaromReading
carom_custom_reading_new_for_incident (const CaromBounceState *state, const CaromBounceSetup *setup,
                                       guint ball)
{
  const CaromBall *self = &state->balls[ball];
  CaromMove move = self->incident;

  /* An escape may have taken it too far to draw. */
  if (move.event == CAROM_BOUNCE_EVENT_ESCAPED)
    {
      move.x = self->x;
      move.y = self->y;
    }
  return read_whole_move (setup, ball, self->incident_frame, move, self->incident_origin);
}

static gboolean
is_latest_move_eventful (const CaromBall *ball, guint frame)
{
  return ball->direction == CAROM_DIRECTION_NONE || (frame > 0 && ball->incident_frame == frame);
}

static int
read_coordinate (const CaromRecord *record, guint n_steps, const char *name, int unchanged)
{
  const CaromRemark *remark = carom_record_find (record, n_steps, CAROM_REMARK_GLOBAL, name);

  return remark != NULL && remark->is_whole ? (int) CLAMP (remark->whole, -1, G_MAXINT) : unchanged;
}

/* During a move the ball is shown where the program has put it so far, if that is in the maze. */
static void
follow_variables (CaromReading *reading)
{
  guint n_steps = 0;
  g_autoptr (CaromRecord) record = carom_reading_dup_record (reading, &n_steps);
  const int x = read_coordinate (record, n_steps, "x", reading->move.x);
  const int y = read_coordinate (record, n_steps, "y", reading->move.y);

  if (!carom_maze_contains (reading->custom_setup->maze, x, y))
    return;
  reading->move.x = x;
  reading->move.y = y;
}

CaromReading
carom_custom_reading_new (const CaromBounceState *state, const CaromBounceSetup *setup, guint ball)
{
  const CaromBall *self = &state->balls[ball];
  const CaromMove so_far = { self->x, self->y, .from = self->direction, .to = self->direction };
  const gboolean is_moving = carom_bounce_state_is_moving (state, ball);
  const gboolean is_waiting =
      state->progress.line != CAROM_BOUNCE_LINE_END && ball > state->progress.ball;
  const guint frame = state->frame - is_waiting;
  const CaromReading reading = read_whole_move (setup, ball, frame, so_far, self->origin);

  if (is_moving && !carom_custom_state_ends_move (state))
    return carom_custom_reading_rewind (&reading, state->progress.n_steps_run);
  if (is_moving ? state->progress.move.event != CAROM_BOUNCE_EVENT_NONE
                : is_latest_move_eventful (self, frame))
    return carom_custom_reading_new_for_incident (state, setup, ball);
  return reading;
}

CaromRecord *
carom_reading_dup_record (const CaromReading *reading, guint *n_steps)
{
  CaromRecord *record =
      reading->frame > 0 ? carom_origin_dup_record (reading->origin, reading->custom_setup) : NULL;

  *n_steps = record != NULL ? MIN (reading->n_steps_run, record->steps->len) : 0;
  return record;
}

CaromReading
carom_custom_reading_rewind (const CaromReading *reading, guint n_steps)
{
  const CaromBounceSetup *setup = reading->custom_setup;
  const CaromStart start = carom_origin_get_start (reading->origin);
  g_autoptr (CaromRecord) record = carom_origin_dup_record (reading->origin, setup);
  const CaromRemark *read =
      carom_record_find (record, n_steps, CAROM_REMARK_CALL, CAROM_CALL_TABLE);
  const CaromCell cell = read != NULL ? carom_remark_get_cell (read) : (CaromCell){ 0 };
  const CaromMove so_far = { start.x,
                             start.y,
                             .mask = cell.mask,
                             .from = start.direction,
                             .to = start.direction,
                             .looked_up = read != NULL };
  CaromOrigin origin = reading->origin;

  origin.column = (guint8) cell.from;

  CaromReading earlier = read_whole_move (setup, reading->ball, reading->frame, so_far, origin);

  earlier.line = CAROM_BOUNCE_LINE_MOVE;
  earlier.n_steps_run = n_steps;
  follow_variables (&earlier);
  return earlier;
}

static guint
count_probes (const CaromReading *reading)
{
  guint n_steps = 0;
  g_autoptr (CaromRecord) record = carom_reading_dup_record (reading, &n_steps);
  guint n_probes = 0;

  for (guint i = 0; i < carom_record_count_remarks (record, n_steps); i++)
    {
      const CaromRemark *remark = &g_array_index (record->remarks, CaromRemark, i);

      n_probes += remark->kind == CAROM_REMARK_CALL && g_str_equal (remark->name, CAROM_CALL_WALL);
    }
  return n_probes;
}

GArray *
carom_reading_list_probes (const CaromReading *reading)
{
  if (reading->frame == 0 || reading->origin.is_refused)
    return g_array_new (FALSE, FALSE, sizeof (CaromProbe));

  GArray *probes = carom_custom_rule_list_probes (reading->custom_setup,
                                                  carom_origin_get_start (reading->origin));

  if (reading->n_steps_run == G_MAXUINT)
    return probes;

  const guint n_made = count_probes (reading);

  return g_array_set_size (probes, MIN (probes->len, n_made));
}

/* --- In words --- */

char *
carom_custom_reading_describe (const CaromReading *reading)
{
  g_autoptr (GArray) probes = carom_reading_list_probes (reading);
  g_autofree char *look_up = reading->has_cell ? carom_reading_format_look_up (reading) : NULL;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < probes->len; i++)
    g_string_append_printf (text,
                            g_array_index (probes, CaromProbe, i).is_wall
                                ? _ ("Probe %u is on a wall. ")
                                : _ ("Probe %u is clear. "),
                            i + 1);
  g_string_append (text, look_up != NULL ? look_up : "");
  return g_strchomp (g_string_free (text, FALSE));
}

static char *
tell_outcome (const CaromReading *reading, const CaromRecord *record)
{
  const CaromMove *move = &reading->move;
  const char *from = carom_direction_get_label (move->from);
  const guint ball = reading->ball + 1;

  switch (reading->event)
    {
    case CAROM_BOUNCE_EVENT_NONE:
      return g_strdup_printf (_ ("The program left ball %u at (%d, %d), still heading %s."), ball,
                              move->x, move->y, from);
    case CAROM_BOUNCE_EVENT_BOUNCE:
      if (move->to == move->from)
        return g_strdup_printf (_ ("The program read the table, and ball %u is still heading %s."),
                                ball, from);
      return g_strdup_printf (_ ("Ball %u was heading %s, and the program turned it %s."), ball,
                              from, carom_direction_get_label (move->to));
    case CAROM_BOUNCE_EVENT_TUNNEL:
      return g_strdup_printf (_ ("Ball %u ran into a wall, and the program did not turn it."),
                              ball);
    case CAROM_BOUNCE_EVENT_ESCAPED:
      return g_strdup_printf (_ ("The program moved ball %u out of the maze, so it stops."), ball);
    case CAROM_BOUNCE_EVENT_ERROR:
      return g_strdup_printf (_ ("Ball %u stops, since the program failed at line %d. %s"), ball,
                              record->failed_line, record->failure != NULL ? record->failure : "");
    default:
      if (move->looked_up)
        return g_strdup_printf (
            _ ("The program read row %u of the table and set direction to 0, so ball %u stops."),
            move->mask, ball);
      return g_strdup_printf (_ ("The program set direction to 0, so ball %u stops."), ball);
    }
}

static char *
tell_step (const CaromReading *reading, const CaromRecord *record, guint n_steps)
{
  const CaromMove *move = &reading->move;
  const int line = record != NULL ? carom_record_get_line (record, n_steps) : 0;

  if (record == NULL)
    return g_strdup_printf (_ ("Ball %u starts at (%d, %d), heading %s."), reading->ball + 1,
                            move->x, move->y, carom_direction_get_label (move->from));
  if (line == 0)
    return g_strdup_printf (
        _ ("The program starts for ball %u, with x = %d, y = %d and direction = %d."),
        reading->ball + 1, move->x, move->y, carom_direction_to_number (move->from, reading->ways));

  g_autofree char *remarks = carom_record_describe_step (record, n_steps);

  if (*remarks == '\0')
    return g_strdup_printf (_ ("Line %d has run."), line);
  /* Translators: %s is what the line did, such as "mask = 3". */
  return g_strdup_printf (_ ("Line %d has run: %s."), line, remarks);
}

/* Without its indentation, and cut short if it is too long to quote. */
static char *
quote_line (const char *source, int line)
{
  for (int i = 1; i < line && *source != '\0'; i++)
    {
      source += strcspn (source, "\r\n");
      source += g_str_has_prefix (source, "\r\n") ? 2 : *source != '\0';
    }

  g_autofree char *text = g_strstrip (g_strndup (source, strcspn (source, "\r\n")));

  if (g_utf8_strlen (text, -1) <= MAX_QUOTED_CHARACTERS)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, MAX_QUOTED_CHARACTERS) = '\0';
  return g_strconcat (text, "…", NULL);
}

CaromNarration
carom_custom_reading_narrate (const CaromReading *reading)
{
  guint n_steps = 0;
  g_autoptr (CaromRecord) record = carom_reading_dup_record (reading, &n_steps);
  const gboolean is_over = record != NULL && n_steps == record->steps->len;
  int line = CAROM_NO_LINE;

  if (is_over && record->failure != NULL)
    line = record->failed_line;
  else if (n_steps > 0)
    line = carom_record_get_line (record, n_steps);

  return (CaromNarration){
    .line = line,
    .quote = line != CAROM_NO_LINE && line > 0 ? quote_line (record->program->source, line) : NULL,
    .severity = carom_bounce_event_get_severity (reading->event),
    .sentence = is_over ? tell_outcome (reading, record) : tell_step (reading, record, n_steps),
  };
}
