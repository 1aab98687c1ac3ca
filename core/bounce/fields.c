#include "core/bounce/fields.h"

#include <glib/gi18n-lib.h>

#define TABLE(array) array, G_N_ELEMENTS (array)

static const CaromTerm lines[] = {
  { "end", N_ ("End of frame"), CAROM_BOUNCE_LINE_END },
  { "move", N_ ("Move"), CAROM_BOUNCE_LINE_MOVE },
  { "detect", N_ ("Detect"), CAROM_BOUNCE_LINE_DETECT },
  { "p1", N_ ("Probe p1"), CAROM_BOUNCE_LINE_P1 },
  { "p2", N_ ("Probe p2"), CAROM_BOUNCE_LINE_P2 },
  { "p3", N_ ("Probe p3"), CAROM_BOUNCE_LINE_P3 },
  { "p4", N_ ("Probe p4"), CAROM_BOUNCE_LINE_P4 },
  { "look-up", N_ ("Look up"), CAROM_BOUNCE_LINE_LOOK_UP },
  { "turn", N_ ("Turn"), CAROM_BOUNCE_LINE_TURN },
};

static const CaromTerm events[] = {
  { "bounce", N_ ("Bounce"), CAROM_BOUNCE_EVENT_BOUNCE },
  { "tunnel", N_ ("Tunnel"), CAROM_BOUNCE_EVENT_TUNNEL },
  { "no-rule", N_ ("No rule"), CAROM_BOUNCE_EVENT_NO_RULE },
  { "buried", N_ ("Buried"), CAROM_BOUNCE_EVENT_BURIED },
  { "escaped", N_ ("Escaped"), CAROM_BOUNCE_EVENT_ESCAPED },
  { "error", N_ ("Program error"), CAROM_BOUNCE_EVENT_ERROR },
};

static const CaromSeverity severities[] = {
  [CAROM_BOUNCE_EVENT_TUNNEL] = CAROM_SEVERITY_WARNING,
  [CAROM_BOUNCE_EVENT_NO_RULE] = CAROM_SEVERITY_FAULT,
  [CAROM_BOUNCE_EVENT_BURIED] = CAROM_SEVERITY_FAULT,
  [CAROM_BOUNCE_EVENT_ESCAPED] = CAROM_SEVERITY_FAULT,
  [CAROM_BOUNCE_EVENT_ERROR] = CAROM_SEVERITY_FAULT,
};

/* In four ways the diagonals keep their names but never match, so that a breakpoint outlives a
 * change of ways. */
#define NEVER (-1)
#define DIRECTION_TERMS(left, left_up, up, right_up, right, right_down, down, left_down) \
  { \
    { "left", N_ ("left"), left }, { "left-up", N_ ("left-up"), left_up }, \
        { "up", N_ ("up"), up }, { "right-up", N_ ("right-up"), right_up }, \
        { "right", N_ ("right"), right }, { "right-down", N_ ("right-down"), right_down }, \
        { "down", N_ ("down"), down }, { "left-down", N_ ("left-down"), left_down }, \
  }

static const CaromTerm eight_way_terms[] = DIRECTION_TERMS (1, 2, 3, 4, 5, 6, 7, 8);
static const CaromTerm four_way_terms[] = DIRECTION_TERMS (1, NEVER, 2, NEVER, 3, NEVER, 4, NEVER);

/* clang-format off */
#define FIELDS(ways, directions) { \
  { "frame", N_("Frame"), CAROM_FIELD_FRAME }, \
  { "ball", N_("Ball"), CAROM_FIELD_ACTOR }, \
  { "x", N_("x"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_X }, \
  { "y", N_("y"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_Y }, \
  { "direction", N_("Direction"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_DIRECTION, 1, ways, TABLE (directions) }, \
  { "wall", N_("Meets a wall"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_WALL, 0, 1 }, \
  { "mask", N_("Mask"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_MASK, 0, CAROM_N_MASKS - 1 }, \
  { "from", N_("Direction"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_FROM, 1, ways, TABLE (directions) }, \
  { "to", N_("New direction"), CAROM_FIELD_OF_ACTOR, CAROM_BOUNCE_KEY_TO, 1, ways, TABLE (directions) }, \
  { "event", N_("Event"), CAROM_FIELD_EVENT, 0, 1, G_N_ELEMENTS (events), TABLE (events) }, \
  { "line", N_("Line"), CAROM_FIELD_LINE, 0, 0, G_N_ELEMENTS (lines) - 1, TABLE (lines) }, \
}

#define JUMP { CAROM_NO_LINE, 0, N_("for each moving ball:") }, \
             { CAROM_BOUNCE_LINE_MOVE, 1, N_("jump speed pixels; stop if outside") }
#define SWEEP { CAROM_NO_LINE, 0, N_("for each moving ball, speed times:") }, \
              { CAROM_BOUNCE_LINE_MOVE, 1, N_("move one pixel; stop if outside") }
#define PROBES(indent) \
  { CAROM_NO_LINE, indent, N_("mask = 0") }, \
  { CAROM_BOUNCE_LINE_P1, indent, N_("if wall(x−1, y+1): mask += 1") }, \
  { CAROM_BOUNCE_LINE_P2, indent, N_("if wall(x−1, y−1): mask += 2") }, \
  { CAROM_BOUNCE_LINE_P3, indent, N_("if wall(x+1, y−1): mask += 4") }, \
  { CAROM_BOUNCE_LINE_P4, indent, N_("if wall(x+1, y+1): mask += 8") }
#define TURN \
  { CAROM_BOUNCE_LINE_LOOK_UP, 2, N_("new = table[mask][direction]") }, \
  { CAROM_BOUNCE_LINE_TURN, 2, N_("direction = new; stop if 0") }, \
  { CAROM_BOUNCE_LINE_END, 0, N_("show the frame") }
#define EIGHT_WAYS { CAROM_BOUNCE_LINE_DETECT, 1, N_("if wall(x, y):") }, PROBES (2), TURN
#define FOUR_WAYS PROBES (1), { CAROM_NO_LINE, 1, N_("if mask ≠ 0:") }, TURN
/* clang-format on */

static const CaromField eight_way_fields[] = FIELDS (CAROM_EIGHT_WAYS, eight_way_terms);
static const CaromField four_way_fields[] = FIELDS (CAROM_FOUR_WAYS, four_way_terms);

static const CaromListingRow eight_way_jump[] = { JUMP, EIGHT_WAYS };
static const CaromListingRow eight_way_sweep[] = { SWEEP, EIGHT_WAYS };
static const CaromListingRow four_way_jump[] = { JUMP, FOUR_WAYS };
static const CaromListingRow four_way_sweep[] = { SWEEP, FOUR_WAYS };

static const CaromPattern patterns[] = {
  { N_ ("Event"), { "event" } }, { N_ ("Ball"), { "ball" }, "event=any" },
  { N_ ("Mask"), { "mask" } },   { N_ ("Table cell"), { "mask", "from" } },
  { N_ ("Line"), { "line" } },   { N_ ("Any fault"), { NULL }, "event=fault" },
};

static const char *const trace_columns[] = { "frame", "ball", "x",     "y", "mask",
                                             "from",  "to",   "event", NULL };

#define VOCABULARY(fields, listing) \
  { \
    TABLE (fields), TABLE (severities), TABLE (listing), TABLE (patterns), trace_columns, \
        "ball=3 and x>100", "line=move and wall=1", .events_are_collisions = TRUE \
  }

const CaromVocabulary *
carom_bounce_get_vocabulary (const CaromBounceSetup *setup)
{
  static const CaromVocabulary jumping[] = {
    VOCABULARY (eight_way_fields, eight_way_jump),
    VOCABULARY (four_way_fields, four_way_jump),
  };
  static const CaromVocabulary sweeping[] = {
    VOCABULARY (eight_way_fields, eight_way_sweep),
    VOCABULARY (four_way_fields, four_way_sweep),
  };

  return &(setup->sweep ? sweeping : jumping)[setup->ways == CAROM_FOUR_WAYS];
}

/* The mask, from and to belong to the move under way, and appear as its sub-steps reveal them. */
gboolean
carom_bounce_read_field (const CaromBounceState *state, const CaromBounceSetup *setup, guint ball,
                         int key, int *value)
{
  const CaromProgress *progress = &state->progress;

  switch ((CaromBounceKey) key)
    {
    case CAROM_BOUNCE_KEY_X:
      *value = state->balls[ball].x;
      return TRUE;
    case CAROM_BOUNCE_KEY_Y:
      *value = state->balls[ball].y;
      return TRUE;
    case CAROM_BOUNCE_KEY_DIRECTION:
      *value = carom_direction_to_number (state->balls[ball].direction, setup->ways);
      return TRUE;
    case CAROM_BOUNCE_KEY_MASK:
      *value = (int) progress->move.mask;
      return carom_bounce_state_is_moving (state, ball) &&
             progress->line >= CAROM_BOUNCE_LINE_LOOK_UP;
    case CAROM_BOUNCE_KEY_WALL:
      *value = progress->move.looked_up;
      return carom_bounce_state_is_moving (state, ball);

    case CAROM_BOUNCE_KEY_FROM:
      *value = carom_direction_to_number (progress->move.from, setup->ways);
      return carom_bounce_state_is_moving (state, ball);
    case CAROM_BOUNCE_KEY_TO:
      *value = carom_direction_to_number (progress->move.to, setup->ways);
      return carom_bounce_state_is_moving (state, ball) &&
             progress->line == carom_move_get_last_line (&progress->move, setup->ways);
    default:
      g_return_val_if_reached (FALSE);
    }
}

CaromSeverity
carom_bounce_event_get_severity (CaromBounceEvent event)
{
  return severities[event];
}

const char *
carom_bounce_event_get_label (CaromBounceEvent event)
{
  g_return_val_if_fail (event != CAROM_BOUNCE_EVENT_NONE, NULL);

  return _ (events[event - 1].label);
}
