#include "core/arena/fields.h"

#include <glib/gi18n-lib.h>

#define TABLE(array) array, G_N_ELEMENTS (array)

typedef enum
{
  KEY_X,
  KEY_Y,
  KEY_HEADING,
  KEY_BOUNCES,
  KEY_WATCHERS,
  KEY_WALL,
  KEY_GUARD,
  KEY_SIGHTINGS,
} Key;

static const CaromTerm lines[] = {
  { "end", N_ ("End of frame"), CAROM_ARENA_LINE_END },
  { "guards", N_ ("Move the guards"), CAROM_ARENA_LINE_GUARDS },
  { "step", N_ ("Work out the step"), CAROM_ARENA_LINE_STEP },
  { "cross", N_ ("Test the walls"), CAROM_ARENA_LINE_CROSS },
  { "bounce", N_ ("Turn"), CAROM_ARENA_LINE_BOUNCE },
  { "move", N_ ("Move"), CAROM_ARENA_LINE_MOVE },
  { "range", N_ ("Test the range"), CAROM_ARENA_LINE_RANGE },
  { "cone", N_ ("Test the cone"), CAROM_ARENA_LINE_CONE },
  { "sight", N_ ("Test the line of sight"), CAROM_ARENA_LINE_SIGHT },
};

static const CaromTerm events[] = {
  { "bounce", N_ ("Bounce"), CAROM_ARENA_EVENT_BOUNCE },
  { "escaped", N_ ("Escaped"), CAROM_ARENA_EVENT_ESCAPED },
  { "seen", N_ ("Seen"), CAROM_ARENA_EVENT_SEEN },
  { "lost", N_ ("Lost from sight"), CAROM_ARENA_EVENT_LOST },
};

static const CaromSeverity severities[CAROM_N_ARENA_EVENTS] = {
  [CAROM_ARENA_EVENT_SEEN] = CAROM_SEVERITY_WARNING,
};

static const CaromEventMark marks[CAROM_N_ARENA_EVENTS] = {
  [CAROM_ARENA_EVENT_BOUNCE] = CAROM_EVENT_MARK_TICK,
  [CAROM_ARENA_EVENT_ESCAPED] = CAROM_EVENT_MARK_STAR,
  [CAROM_ARENA_EVENT_SEEN] = CAROM_EVENT_MARK_TRIANGLE,
  [CAROM_ARENA_EVENT_LOST] = CAROM_EVENT_MARK_RING,
};

static const CaromField fields[] = {
  { "frame", N_ ("Frame"), CAROM_FIELD_FRAME },
  { "ball", N_ ("Ball"), CAROM_FIELD_ACTOR },
  { "x", N_ ("x"), CAROM_FIELD_OF_ACTOR, KEY_X, .is_fixed = TRUE },
  { "y", N_ ("y"), CAROM_FIELD_OF_ACTOR, KEY_Y, .is_fixed = TRUE },
  { "heading", N_ ("Heading"), CAROM_FIELD_OF_ACTOR, KEY_HEADING },
  { "bounces", N_ ("Bounces"), CAROM_FIELD_OF_ACTOR, KEY_BOUNCES },
  { "watchers", N_ ("Guards that see it"), CAROM_FIELD_OF_ACTOR, KEY_WATCHERS },
  { "wall", N_ ("Wall"), CAROM_FIELD_OF_ACTOR, KEY_WALL },
  { "guard", N_ ("Guard"), CAROM_FIELD_OF_ACTOR, KEY_GUARD, 1, CAROM_ARENA_MAX_GUARDS },
  { "sightings", N_ ("Sightings"), CAROM_FIELD_OF_WORLD, KEY_SIGHTINGS },
  { "event", N_ ("Event"), CAROM_FIELD_EVENT, 0, 1, G_N_ELEMENTS (events), TABLE (events) },
  { "line", N_ ("Line"), CAROM_FIELD_LINE, 0, 0, G_N_ELEMENTS (lines) - 1, TABLE (lines) },
};

static const CaromListingRow listing[] = {
  { CAROM_ARENA_LINE_GUARDS, 0, N_ ("each guard turns or walks on") },
  { CAROM_ARENA_LINE_STEP, 0, N_ ("step = speed × cos, sin(heading)") },
  { CAROM_ARENA_LINE_CROSS, 0, N_ ("if the step meets a wall:") },
  { CAROM_ARENA_LINE_BOUNCE, 1, N_ ("stop short; mirror the heading") },
  { CAROM_ARENA_LINE_MOVE, 0, N_ ("else: take the whole step") },
  { CAROM_NO_LINE, 0, N_ ("each guard sees the ball if it is:") },
  { CAROM_ARENA_LINE_RANGE, 1, N_ ("in range,") },
  { CAROM_ARENA_LINE_CONE, 1, N_ ("in the cone,") },
  { CAROM_ARENA_LINE_SIGHT, 1, N_ ("and not behind a wall") },
  { CAROM_ARENA_LINE_END, 0, N_ ("show the frame") },
};

static const CaromPattern patterns[] = {
  { N_ ("Event"), { "event" } },
  { N_ ("Guard sees a ball"), { "guard" }, "event=seen" },
  { N_ ("Line"), { "line" } },
};

const CaromVocabulary carom_arena_vocabulary = {
  TABLE (fields),
  TABLE (severities),
  TABLE (listing),
  TABLE (patterns),
  (const char *const[]){ "frame", "ball", "x", "y", "heading", "event", NULL },
  "event=seen and x>128",
  .prediction_condition = "line=cross and wall>0",
  .traces_frames = TRUE,
  .marks = marks,
};

/* The wall that the last sub-step found in the way of a step or a look. */
static guint
find_wall (const CaromArenaSetup *setup, const CaromArenaState *state)
{
  if (state->step.line == CAROM_ARENA_LINE_CROSS || state->step.line == CAROM_ARENA_LINE_BOUNCE)
    return state->trial.wall;
  if (state->step.line != CAROM_ARENA_LINE_SIGHT)
    return CAROM_NO_WALL;
  return carom_walls_find_across (setup, state->poses[state->guard].position,
                                  state->balls[state->step.actor].position);
}

static int
read_ball (const CaromArenaBall *ball, Key key)
{
  int n_watchers = 0;

  switch (key)
    {
    case KEY_X:
      return ball->position.x;
    case KEY_Y:
      return ball->position.y;
    case KEY_HEADING:
      return ball->heading;
    case KEY_BOUNCES:
      return (int) ball->n_bounces;
    default:
      for (guint bits = ball->watchers; bits != 0; bits &= bits - 1)
        n_watchers++;
      return n_watchers;
    }
}

gboolean
carom_arena_read_field (const CaromArenaSetup *setup, const CaromArenaState *state, guint actor,
                        int key, int *value)
{
  switch ((Key) key)
    {
    case KEY_SIGHTINGS:
      *value = (int) MIN (state->n_sightings, G_MAXINT);
      return TRUE;
    case KEY_WALL:
      *value = (int) (find_wall (setup, state) + 1);
      return actor == state->step.actor && *value != 0;
    case KEY_GUARD:
      *value = (int) state->guard + 1;
      return actor == state->step.actor && carom_arena_line_is_look (state->step.line);
    default:
      *value = read_ball (&state->balls[actor], key);
      return TRUE;
    }
}
