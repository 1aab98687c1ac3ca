#include "core/flight/fields.h"

#include <glib/gi18n-lib.h>

#define TABLE(array) array, G_N_ELEMENTS (array)

typedef enum
{
  KEY_X,
  KEY_Y,
  KEY_BULLET,
  KEY_ROCK,
  KEY_HEADING,
  KEY_SPEED,
  KEY_DX,
  KEY_DY,
  KEY_VX,
  KEY_VY,
  KEY_SCORE,
  KEY_SHOTS,
  KEY_COLLISIONS,
  KEY_ACCURACY,
  KEY_ROCKS,
} Key;

/* The ship has the first few of the lines and events, and Asteroid all of them. */
#define N_SHIP_LINES (CAROM_FLIGHT_LINE_MOVE + 1)
#define N_SHIP_EVENTS CAROM_FLIGHT_EVENT_WRAP

static const CaromTerm lines[] = {
  { "end", N_ ("End of frame"), CAROM_FLIGHT_LINE_END },
  { "steer", N_ ("Steer"), CAROM_FLIGHT_LINE_STEER },
  { "push", N_ ("Push"), CAROM_FLIGHT_LINE_PUSH },
  { "move", N_ ("Move"), CAROM_FLIGHT_LINE_MOVE },
  { "glide", N_ ("Glide"), CAROM_FLIGHT_LINE_GLIDE },
  { "clamp", N_ ("Limit the velocity"), CAROM_FLIGHT_LINE_CLAMP },
  { "contact", N_ ("Test the ship"), CAROM_FLIGHT_LINE_CONTACT },
  { "fire", N_ ("Fire"), CAROM_FLIGHT_LINE_FIRE },
  { "bullet", N_ ("Test a bullet"), CAROM_FLIGHT_LINE_BULLET },
  { "score", N_ ("Score"), CAROM_FLIGHT_LINE_SCORE },
  { "rock", N_ ("Send a rock on"), CAROM_FLIGHT_LINE_ROCK },
  { "grow", N_ ("Add a rock"), CAROM_FLIGHT_LINE_GROW },
};

static const CaromTerm events[] = {
  { "wrap", N_ ("Wrap"), CAROM_FLIGHT_EVENT_WRAP },
  { "fire", N_ ("Shot"), CAROM_FLIGHT_EVENT_FIRE },
  { "hit", N_ ("Hit"), CAROM_FLIGHT_EVENT_HIT },
  { "contact", N_ ("Contact"), CAROM_FLIGHT_EVENT_CONTACT },
};

static const CaromSeverity severities[] = {
  [CAROM_FLIGHT_EVENT_CONTACT] = CAROM_SEVERITY_WARNING,
};

static const CaromEventMark marks[] = {
  [CAROM_FLIGHT_EVENT_WRAP] = CAROM_EVENT_MARK_RING,
  [CAROM_FLIGHT_EVENT_FIRE] = CAROM_EVENT_MARK_TICK,
  [CAROM_FLIGHT_EVENT_HIT] = CAROM_EVENT_MARK_STAR,
  [CAROM_FLIGHT_EVENT_CONTACT] = CAROM_EVENT_MARK_TRIANGLE,
};

static const CaromTerm sprites[] = {
  { "ship", N_ ("Ship"), CAROM_SHIP_ACTOR + 1 },
};

/* clang-format off */
#define SPRITE_FIELDS \
  { "frame", N_("Frame"), CAROM_FIELD_FRAME }, \
  { "sprite", N_("Object"), CAROM_FIELD_ACTOR, 0, 0, 0, TABLE (sprites) }, \
  { "x", N_("x"), CAROM_FIELD_OF_ACTOR, KEY_X, .is_fixed = TRUE }, \
  { "y", N_("y"), CAROM_FIELD_OF_ACTOR, KEY_Y, .is_fixed = TRUE }
#define STEP_FIELDS(n_events, n_lines) \
  { "event", N_("Event"), CAROM_FIELD_EVENT, 0, 1, n_events, events, n_events }, \
  { "line", N_("Line"), CAROM_FIELD_LINE, 0, 0, (n_lines) - 1, lines, n_lines }
/* clang-format on */

static const CaromField ship_fields[] = {
  SPRITE_FIELDS,
  { "heading", N_ ("Heading"), CAROM_FIELD_OF_WORLD, KEY_HEADING },
  { "speed", N_ ("Speed"), CAROM_FIELD_OF_WORLD, KEY_SPEED },
  { "dx", N_ ("dx"), CAROM_FIELD_OF_WORLD, KEY_DX, .is_fixed = TRUE },
  { "dy", N_ ("dy"), CAROM_FIELD_OF_WORLD, KEY_DY, .is_fixed = TRUE },
  STEP_FIELDS (N_SHIP_EVENTS, N_SHIP_LINES),
};

static const CaromField asteroid_fields[] = {
  SPRITE_FIELDS,
  { "bullet", N_ ("Bullet"), CAROM_FIELD_OF_ACTOR, KEY_BULLET, 1, CAROM_N_BULLETS },
  { "rock", N_ ("Rock"), CAROM_FIELD_OF_ACTOR, KEY_ROCK, 1, CAROM_N_ROCKS },
  { "heading", N_ ("Ship’s heading"), CAROM_FIELD_OF_WORLD, KEY_HEADING },
  { "vx", N_ ("Ship’s vx"), CAROM_FIELD_OF_WORLD, KEY_VX, .is_fixed = TRUE },
  { "vy", N_ ("Ship’s vy"), CAROM_FIELD_OF_WORLD, KEY_VY, .is_fixed = TRUE },
  { "score", N_ ("Hits"), CAROM_FIELD_OF_WORLD, KEY_SCORE },
  { "shots", N_ ("Shots"), CAROM_FIELD_OF_WORLD, KEY_SHOTS },
  { "collisions", N_ ("Contacts"), CAROM_FIELD_OF_WORLD, KEY_COLLISIONS },
  { "accuracy", N_ ("Accuracy"), CAROM_FIELD_OF_WORLD, KEY_ACCURACY },
  { "rocks", N_ ("Rocks in play"), CAROM_FIELD_OF_WORLD, KEY_ROCKS, 1, CAROM_N_ROCKS },
  STEP_FIELDS (G_N_ELEMENTS (events), G_N_ELEMENTS (lines)),
};

static const CaromListingRow ship_listing[] = {
  { CAROM_FLIGHT_LINE_STEER, 0, N_ ("obey the first button held of:") },
  { CAROM_NO_LINE, 1, N_ ("right, left: heading ± 3") },
  { CAROM_NO_LINE, 1, N_ ("down, up: speed ∓ 1, not below 0") },
  { CAROM_FLIGHT_LINE_PUSH, 0, N_ ("dx, dy = speed/16 × cos, sin(heading)") },
  { CAROM_FLIGHT_LINE_MOVE, 0, N_ ("x, y = (x+dx) mod 256, (y+dy) mod 192") },
  { CAROM_FLIGHT_LINE_END, 0, N_ ("show the frame") },
};

static const CaromListingRow asteroid_listing[] = {
  { CAROM_FLIGHT_LINE_GLIDE, 0, N_ ("move each rock and bullet on") },
  { CAROM_FLIGHT_LINE_STEER, 0, N_ ("right, left: heading ± 3") },
  { CAROM_FLIGHT_LINE_PUSH, 0, N_ ("up: vx, vy += cos, sin(heading) / 16") },
  { CAROM_FLIGHT_LINE_CLAMP, 0, N_ ("keep vx and vy within ±5") },
  { CAROM_FLIGHT_LINE_MOVE, 0, N_ ("x, y = (x+vx) mod 256, (y+vy) mod 192") },
  { CAROM_FLIGHT_LINE_CONTACT, 0, N_ ("if ship meets rock: contacts += 1") },
  { CAROM_FLIGHT_LINE_FIRE, 0, N_ ("A, if reloaded: fire; shots += 1") },
  { CAROM_FLIGHT_LINE_BULLET, 0, N_ ("if a bullet hits a rock:") },
  { CAROM_FLIGHT_LINE_SCORE, 1, N_ ("send both away; hits += 1") },
  { CAROM_FLIGHT_LINE_ROCK, 0, N_ ("if a rock is at rest: send it on") },
  { CAROM_FLIGHT_LINE_GROW, 0, N_ ("if new hits ≥ rocks: rocks += 1") },
  { CAROM_FLIGHT_LINE_END, 0, N_ ("show the frame") },
};

static const CaromPattern ship_patterns[] = {
  { N_ ("Event"), { "event" } },
  { N_ ("Line"), { "line" } },
};

static const CaromPattern asteroid_patterns[] = {
  { N_ ("Event"), { "event" } },
  { N_ ("Rock is hit"), { "rock" }, "line=score" },
  { N_ ("Rocks in play"), { "rocks" } },
  { N_ ("Line"), { "line" } },
  { N_ ("Velocity is over its limit"), { NULL }, "vx>5 or vx<-5 or vy>5 or vy<-5" },
};

const CaromVocabulary carom_ship_vocabulary = {
  TABLE (ship_fields),   severities,
  N_SHIP_EVENTS + 1,     TABLE (ship_listing),
  TABLE (ship_patterns), (const char *const[]){ "frame", "x", "y", "heading", "speed", NULL },
  "x>200 and speed>=16", .traces_frames = TRUE,
  .marks = marks,
};

const CaromVocabulary carom_asteroid_vocabulary = {
  TABLE (asteroid_fields),
  TABLE (severities),
  TABLE (asteroid_listing),
  TABLE (asteroid_patterns),
  (const char *const[]){ "frame", "x", "y", "heading", "vx", "vy", "score", "shots", "collisions",
                         "rocks", NULL },
  "rock=1 and x<100",
  .traces_frames = TRUE,
  .marks = marks,
};

static int
read_world (const CaromFlightState *state, Key key)
{
  const CaromGame *game = &state->game;

  switch (key)
    {
    case KEY_HEADING:
      return state->sprites[CAROM_SHIP_ACTOR].heading;
    case KEY_SPEED:
      return (int) state->motion.speed;
    case KEY_VX:
      return game->velocity.x;
    case KEY_VY:
      return game->velocity.y;
    case KEY_SCORE:
      return (int) game->score;
    case KEY_SHOTS:
      return (int) game->shots;
    case KEY_COLLISIONS:
      return (int) game->collisions;
    case KEY_ACCURACY:
      return (int) carom_game_get_accuracy (game);
    case KEY_ROCKS:
      return (int) carom_game_count_rocks (game);
    default:
      g_return_val_if_reached (0);
    }
}

gboolean
carom_flight_read_field (const CaromFlightState *state, guint actor, int key, int *value)
{
  switch ((Key) key)
    {
    case KEY_X:
      *value = state->sprites[actor].position.x;
      return TRUE;
    case KEY_Y:
      *value = state->sprites[actor].position.y;
      return TRUE;
    case KEY_BULLET:
    case KEY_ROCK:
      *value = (int) carom_sprite_get_number (actor);
      return carom_sprite_get_kind (actor) ==
             (key == KEY_ROCK ? CAROM_SPRITE_ROCK : CAROM_SPRITE_BULLET);
    case KEY_DX:
    case KEY_DY:
      *value = carom_fixed_from_units (key == KEY_DX ? state->motion.step.x : state->motion.step.y);
      return *value != CAROM_FIXED_OVERFLOW;
    default:
      *value = read_world (state, key);
      return TRUE;
    }
}
