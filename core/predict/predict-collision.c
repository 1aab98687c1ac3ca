#include "core/predict/predict-collision.h"

#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>

static const CaromProgress *
get_progress (CaromDebugger *debugger)
{
  return &((const CaromBounceState *) carom_debugger_get_cursor (debugger)->state)->progress;
}

static const CaromBounceSetup *
get_setup (CaromDebugger *debugger)
{
  return carom_bounce_get_setup (CAROM_BOUNCE (carom_debugger_get_cursor (debugger)->simulation));
}

static gboolean
is_in_collision (CaromDebugger *debugger)
{
  /* The questions are about the built-in rule's probes and steps. */
  return carom_debugger_is_predicting (debugger) && get_setup (debugger)->rule == NULL &&
         get_progress (debugger)->move.looked_up;
}

CaromSecret
carom_collision_get_secret (const CaromCollisionGuess *guess, CaromDebugger *debugger)
{
  const CaromBounceLine line = get_progress (debugger)->line;

  if (!is_in_collision (debugger) || line == CAROM_BOUNCE_LINE_TURN)
    return CAROM_SECRET_NONE;
  if (line == CAROM_BOUNCE_LINE_LOOK_UP)
    return CAROM_SECRET_TURN;
  if (line < CAROM_BOUNCE_LINE_P4)
    return CAROM_SECRET_PROBES;
  return carom_moment_equal (guess->mask_moment, carom_debugger_get_cursor (debugger)->moment)
             ? CAROM_SECRET_CELL
             : CAROM_SECRET_MASK;
}

static void
veil_collision (CaromReading *reading, CaromSecret secret)
{
  reading->is_preview = FALSE;
  reading->hides_mask = secret <= CAROM_SECRET_MASK;
  reading->hides_cell = secret <= CAROM_SECRET_CELL;
  reading->hides_turn = TRUE;
  reading->move.to = reading->move.from;
  reading->move.event = CAROM_BOUNCE_EVENT_NONE;
  reading->move.mask = reading->hides_cell ? 0 : reading->move.mask;
}

void
carom_collision_veil (const CaromCollisionGuess *guess, CaromDebugger *debugger,
                      CaromReadings *readings)
{
  const CaromSecret secret = carom_collision_get_secret (guess, debugger);

  for (guint ball = 0;
       ball < get_setup (debugger)->starts->len && carom_debugger_is_predicting (debugger); ball++)
    {
      CaromReading *reading = carom_readings_get_mutable (readings, ball);

      /* A preview beside a wall would tell much of the collision to come. */
      if (reading->is_preview)
        reading->n_probes = reading->mask = 0;
      if (secret != CAROM_SECRET_NONE && ball == get_progress (debugger)->ball)
        veil_collision (reading, secret);
    }
}

/* The number of sub-steps after the move's first. Four ways have no Detect. */
static guint
count_steps (CaromBounceLine line, CaromWays ways)
{
  return line - CAROM_BOUNCE_LINE_MOVE -
         (ways == CAROM_FOUR_WAYS && line > CAROM_BOUNCE_LINE_DETECT);
}

static CaromMoment
find_moment (CaromDebugger *debugger, CaromBounceLine line)
{
  const CaromMoment now = carom_debugger_get_cursor (debugger)->moment;
  const CaromWays ways = get_setup (debugger)->ways;

  return (CaromMoment){ now.frame, now.step - count_steps (get_progress (debugger)->line, ways) +
                                       count_steps (line, ways) };
}

static void
go_to_secret (CaromCollisionGuess *guess, CaromDebugger *debugger, CaromSecret secret)
{
  static const CaromBounceLine lines[] = { CAROM_BOUNCE_LINE_MOVE, CAROM_BOUNCE_LINE_P4,
                                           CAROM_BOUNCE_LINE_P4, CAROM_BOUNCE_LINE_LOOK_UP,
                                           CAROM_BOUNCE_LINE_TURN };
  const CaromMoment moment = find_moment (debugger, lines[MIN (secret, CAROM_SECRET_NONE)]);

  guess->mask_moment = secret == CAROM_SECRET_CELL ? moment : (CaromMoment){ 0 };
  carom_debugger_go_to (debugger, moment);
}

void
carom_collision_reveal (CaromCollisionGuess *guess, CaromDebugger *debugger)
{
  const CaromSecret secret = carom_collision_get_secret (guess, debugger);

  if (secret != CAROM_SECRET_NONE)
    go_to_secret (guess, debugger, secret + 1);
}

gboolean
carom_collision_can_conceal (const CaromCollisionGuess *guess, CaromDebugger *debugger)
{
  return is_in_collision (debugger) &&
         carom_collision_get_secret (guess, debugger) != CAROM_SECRET_PROBES;
}

void
carom_collision_conceal (CaromCollisionGuess *guess, CaromDebugger *debugger)
{
  if (carom_collision_can_conceal (guess, debugger))
    go_to_secret (guess, debugger, carom_collision_get_secret (guess, debugger) - 1);
}

static CaromPrompt
ask_for_turn (CaromWays ways)
{
  static const char *const eight[] = { "1←", "2↖", "3↑", "4↗", "5→", "6↘", "7↓", "8↙" };
  static const char *const four[] = { "1←", "2↑", "3→", "4↓" };
  CaromPrompt prompt = { CAROM_PROMPT_ONE_OF,
                         g_strdup (_ ("Which way does the ball go now?")),
                         { _ ("Stops") } };

  for (guint i = 0; i < ways; i++)
    prompt.options[i + 1] = ways == CAROM_EIGHT_WAYS ? eight[i] : four[i];
  return prompt;
}

CaromPrompt
carom_collision_ask (const CaromCollisionGuess *guess, CaromDebugger *debugger)
{
  switch (carom_collision_get_secret (guess, debugger))
    {
    case CAROM_SECRET_PROBES:
      return (CaromPrompt){ CAROM_PROMPT_ANY_OF,
                            g_strdup_printf (_ ("Ball %u has met a wall. Which probes are on it?"),
                                             get_progress (debugger)->ball + 1),
                            { "p1 ↙", "p2 ↖", "p3 ↗", "p4 ↘" } };
    case CAROM_SECRET_MASK:
      return (CaromPrompt){ CAROM_PROMPT_TYPED, g_strdup (_ ("What is the mask?")) };
    case CAROM_SECRET_CELL:
      return (CaromPrompt){
        CAROM_PROMPT_TYPED, g_strdup (_ ("Which cell is looked up? Give its row, then its column."))
      };
    case CAROM_SECRET_TURN:
      return ask_for_turn (get_setup (debugger)->ways);
    default:
      return (CaromPrompt){ CAROM_PROMPT_NONE };
    }
}

/* -1 unless it is a small whole number. */
static int
to_index (double number)
{
  return number >= 0 && number <= G_MAXINT16 && number == (int) number ? (int) number : -1;
}

CaromMistake
carom_collision_judge (const CaromCollisionGuess *guess, CaromDebugger *debugger, CaromReply reply,
                       GError **error)
{
  const CaromSecret secret = carom_collision_get_secret (guess, debugger);
  const CaromTable *table = carom_bounce_setup_get_table (get_setup (debugger));
  const CaromCell cell = { get_progress (debugger)->move.mask, get_progress (debugger)->move.from };
  double numbers[2] = { 0 };

  if (secret == CAROM_SECRET_PROBES)
    return carom_mistake_in_probes (cell.mask, reply.choice);
  if (secret == CAROM_SECRET_TURN)
    return carom_mistake_in_turn (table, cell,
                                  carom_direction_from_number ((int) reply.choice, table->ways));
  if (secret == CAROM_SECRET_MASK)
    return carom_reply_read_number (reply, CAROM_QUANTITY_MASK, numbers, error)
               ? carom_mistake_in_mask (cell.mask, to_index (numbers[0]))
               : CAROM_MISTAKE_UNKNOWN;
  if (!carom_reply_read_pair (reply, numbers, error))
    return CAROM_MISTAKE_UNKNOWN;
  return carom_mistake_in_cell (cell, table->ways, to_index (numbers[0]), to_index (numbers[1]));
}
