/* The records, bearings and sentences of the recorded examples. */

#include "core/base/sine.h"
#include "core/flight/bearing.h"
#include "core/flight/story.h"
#include "core/flight/sums.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"
#include "tests/support/samples.h"

#include <math.h>

#define TWENTY_SECONDS (20 * CAROM_DEFAULT_RATE)

static CaromCursor *
open_example (const char *name)
{
  g_autoptr (CaromScene) scene = carom_sample_example (name);

  return carom_cursor_new (carom_scene_get_simulation (scene));
}

static void
test_examples_are_eventful (void)
{
  g_autoptr (CaromCursor) ship = open_example ("ship");
  g_autoptr (CaromCursor) game = open_example ("asteroid");
  CaromFlightView view;

  for (int frame = 0; frame < TWENTY_SECONDS; frame++)
    {
      carom_cursor_run_frame (ship);
      carom_cursor_run_frame (game);
    }
  g_assert_cmpuint (ship->n_events, >=, 5);
  carom_flight_view_read (&view, game);
  g_assert_cmpuint (view.readouts.score, >=, 4);
  g_assert_cmpuint (view.contact.frame, >, 0);
  g_assert_cmpuint (view.ship.wrap.frame, >, 0);
}

static void
assert_wrap_adds_up (const CaromAxisWrap *axis, double position)
{
  g_assert_cmpfloat (fmod (axis->before + axis->step + axis->size, axis->size), ==, position);
  g_assert_cmpfloat (axis->after, ==, position);
  g_assert_cmpint (axis->has_wrapped, ==, axis->before + axis->step != position);
}

static void
assert_move_adds_up (const CaromFlightView *view, gboolean has_wrapped)
{
  const CaromShipView *ship = &view->ship;
  const CaromPair position = view->sprites[CAROM_SHIP_ACTOR].position;
  const CaromTrailPoint *newest = &ship->trail[ship->n_trail_points - 1];

  g_assert_cmpfloat (fmod (ship->from.x + ship->step.x + 256, 256), ==, position.x);
  g_assert_cmpfloat (fmod (ship->from.y + ship->velocity.y + 192, 192), ==, position.y);
  g_assert_cmpfloat (newest->position.x, ==, position.x);
  g_assert_cmpfloat (newest[-1].position.y, ==, ship->from.y);
  g_assert_cmpint (newest->has_wrapped, ==, has_wrapped);
  g_assert_cmpint (ship->wrap.frame == view->frame, ==, has_wrapped);
  if (has_wrapped)
    {
      assert_wrap_adds_up (&ship->wrap.x, position.x);
      assert_wrap_adds_up (&ship->wrap.y, position.y);
    }
}

static void
assert_clash_adds_up (const CaromFlightView *view, const CaromClashView *clash)
{
  g_assert_cmpuint (clash->frame, ==, view->frame);
  g_assert_cmpuint (clash->actors[0], ==, view->actor);
  g_assert_cmphex (clash->masks[0] & clash->masks[1], !=, 0);
  for (int i = 0; i < 2; i++)
    {
      const CaromHitBox *box = &clash->boxes[i];

      g_assert_cmpfloat (fabs (clash->place.x - box->x - box->size / 2), <, box->size / 2 + 0.001);
      if (!clash->is_swept)
        g_assert_cmpmem (box, sizeof *box, &view->sprites[clash->actors[i]].box, sizeof *box);
    }
}

static void
test_records_add_up (gconstpointer name)
{
  g_autoptr (CaromCursor) cursor = open_example (name);
  CaromFlightView view;

  while (cursor->moment.frame < TWENTY_SECONDS)
    {
      carom_cursor_run_step (cursor);
      carom_flight_view_read (&view, cursor);
      if (view.line == CAROM_FLIGHT_LINE_MOVE)
        assert_move_adds_up (&view, cursor->step.event == CAROM_FLIGHT_EVENT_WRAP);
      if (cursor->step.event == CAROM_FLIGHT_EVENT_HIT)
        assert_clash_adds_up (&view, &view.hits[0]);
      if (cursor->step.event == CAROM_FLIGHT_EVENT_CONTACT)
        assert_clash_adds_up (&view, &view.contact);
    }
}

static void
test_every_moment_has_a_sentence (gconstpointer name)
{
  static const char *const words[] = {
    [CAROM_FLIGHT_EVENT_NONE] = " ",
    [CAROM_FLIGHT_EVENT_WRAP] = "wraps",
    [CAROM_FLIGHT_EVENT_FIRE] = "leaves",
    [CAROM_FLIGHT_EVENT_HIT] = "hits rock",
    [CAROM_FLIGHT_EVENT_CONTACT] = "contacts rises",
  };
  g_autoptr (CaromCursor) cursor = open_example (name);

  for (; cursor->moment.frame < TWENTY_SECONDS; carom_cursor_run_step (cursor))
    {
      g_auto (CaromNarration) narration =
          carom_flight_narrate (cursor, cursor->moment.frame % CAROM_N_SPRITES);
      const gboolean is_whole = carom_moment_is_whole (cursor->moment);
      const gboolean had_hit = is_whole && cursor->frame_events >> CAROM_FLIGHT_EVENT_HIT & 1;

      g_assert_true (g_str_has_suffix (narration.sentence, "."));
      g_assert_null (strchr (narration.sentence, '-'));
      carom_assert_contains (narration.sentence,
                             words[had_hit ? CAROM_FLIGHT_EVENT_HIT : cursor->step.event]);
      if (!is_whole)
        g_assert_cmpint (narration.line, ==, cursor->step.line);
    }
}

static void
test_listing_fits (gconstpointer name)
{
  g_autoptr (CaromCursor) cursor = open_example (name);
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (cursor->simulation);

  g_assert_cmpuint (vocabulary->n_listing_rows, <=, 12);
  for (guint i = 0; i < vocabulary->n_listing_rows; i++)
    g_assert_cmpint (g_utf8_strlen (vocabulary->listing[i].text, -1), <=,
                     44 - 2 * vocabulary->listing[i].indent);
}

typedef struct
{
  const char *name;
  CaromPair offset;
  int sign;
  double degrees;
} Sighting;

/* From a ship that points up the screen. */
static const Sighting sightings[] = {
  { "turn left", { -10, -10 }, 1, 225 },   { "turn right", { 1, 0 }, -1, 0 },
  { "straight ahead", { 0, -3 }, 0, 270 }, { "straight behind", { 0, 50 }, 0, 90 },
  { "on the spot", { 0, 0 }, 0, 0 },
};

static void
test_bearing (gconstpointer data)
{
  const Sighting *sighting = data;
  CaromFlightView view = { .ship.nose = { 0, -1 }, .sprites[0].position = { 100.0625, 96 } };

  view.sprites[CAROM_FIRST_ROCK].position =
      (CaromPair){ 100.0625 + sighting->offset.x, 96 + sighting->offset.y };

  const CaromBearing bearing = carom_bearing_find (&view, CAROM_FIRST_ROCK);
  g_assert_cmpstr (bearing.advice, ==, sighting->name);
  g_assert_cmpint (bearing.sign, ==, sighting->sign);
  g_assert_cmpfloat (bearing.heading.degrees, ==, sighting->degrees);

  /* Through its text, as the store saves it. */
  g_autoptr (CaromFigure) made = carom_bearing_to_lor_figure (&bearing);
  g_autofree char *text = carom_figure_format (made);
  g_autoptr (CaromFigure) lor = carom_figure_parse (CAROM_FIGURE_LOR, text, NULL);
  g_assert_cmpint (carom_lor_find_sign (carom_figure_get_point (lor, 0),
                                        carom_figure_get_point (lor, 1),
                                        carom_figure_get_point (lor, 2)),
                   ==, sighting->sign);

  g_autoptr (CaromFigure) heading = carom_bearing_to_heading_figure (&bearing);
  g_assert_cmpfloat (
      carom_heading_find (carom_figure_get_point (heading, 0), carom_figure_get_point (heading, 1))
          .degrees,
      ==, sighting->degrees);
}

static void
assert_is_whole (const CaromFigure *figure)
{
  for (guint i = 0; i < 2 * carom_figure_get_n_points (figure); i++)
    g_assert_cmpint (mpz_cmp_ui (mpq_denref (figure->values[i]), 1), ==, 0);
}

/* The sign is checked against libm's sine, for the same whole pixels that a question quotes. */
static void
test_figures_are_in_whole_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (int round = 0; round < 6000; round++)
    {
      const int heading = round % 120 * 3;
      const double radians = heading * G_PI / 180;
      const CaromPair ship = { g_rand_double (rand) * 256, g_rand_double (rand) * 192 };
      /* Half of them are within a pixel of the line of the nose, where rounding could matter. */
      const double turn = radians + (round / 120 % 2 == 0 ? g_rand_double (rand) * 2 * G_PI : 0);
      const double distance = g_rand_double_range (rand, -250, 250);
      CaromFlightView view = {
        .ship.nose = { carom_fixed_to_double (carom_fixed_cos (heading)),
                       carom_fixed_to_double (carom_fixed_sin (heading)) },
        .sprites[CAROM_SHIP_ACTOR].position = ship,
        .sprites[CAROM_FIRST_ROCK].position = { ship.x + distance * cos (turn),
                                                ship.y + distance * sin (turn) },
      };
      const CaromBearing bearing = carom_bearing_find (&view, CAROM_FIRST_ROCK);
      const double leftness = sin (radians) * (bearing.target.x - bearing.ship.x) -
                              cos (radians) * (bearing.target.y - bearing.ship.y);
      g_autoptr (CaromFigure) lor = carom_bearing_to_lor_figure (&bearing);
      g_autoptr (CaromFigure) nose = carom_bearing_to_nose_figure (&bearing);
      const CaromHeading shown =
          carom_heading_find (carom_figure_get_point (nose, 0), carom_figure_get_point (nose, 1));

      assert_is_whole (lor);
      g_assert_cmpfloat (hypot (bearing.ship.x - ship.x, bearing.ship.y - ship.y), <, 0.71);
      g_assert_cmpfloat (fabs (remainder (shown.degrees - heading, 360)), <, 0.5);

      /* The game's table of sines is in 4096ths, which is 0.09 of a pixel at this distance. */
      if (fabs (leftness) > 0.09)
        g_assert_cmpint (bearing.sign, ==, leftness > 0 ? 1 : -1);
    }
}

static void
read_frame (CaromFlightView *view, const char *example, guint frame)
{
  g_autoptr (CaromCursor) cursor = open_example (example);

  while (cursor->moment.frame < frame)
    carom_cursor_run_frame (cursor);
  carom_flight_view_read (view, cursor);
}

static void
test_the_ship_is_never_its_own_target (void)
{
  CaromFlightView view;

  read_frame (&view, "ship", 100);
  g_assert_cmpuint (carom_bearing_choose_target (&view, CAROM_SHIP_ACTOR), ==, CAROM_NO_ACTOR);

  const CaromBearing home = carom_bearing_find (&view, CAROM_NO_ACTOR);
  g_autoptr (CaromFigure) lor = carom_bearing_to_lor_figure (&home);
  g_autofree char *points = carom_figure_format (lor);

  g_assert_cmpstr (points, ==, "223 70 240 53 128 96");
  g_assert_cmpstr (home.advice, ==, "turn left");

  read_frame (&view, "asteroid", 100);
  g_assert_cmpuint (carom_bearing_choose_target (&view, CAROM_SHIP_ACTOR), ==, CAROM_FIRST_ROCK);
  g_assert_cmpuint (carom_bearing_choose_target (&view, CAROM_FIRST_BULLET), ==,
                    CAROM_FIRST_BULLET);
  g_assert_cmpuint (carom_bearing_choose_target (&view, CAROM_N_SPRITES - 1), ==, CAROM_FIRST_ROCK);

  view.sprites[CAROM_SHIP_ACTOR].position = (CaromPair){ 5, 5 };
  view.sprites[CAROM_FIRST_ROCK].position = (CaromPair){ -5, 5 };
  view.sprites[CAROM_FIRST_ROCK + 1] =
      (CaromSpriteView){ .is_in_play = TRUE, .position = { 250, 190 } };
  g_assert_cmpuint (carom_bearing_choose_target (&view, CAROM_SHIP_ACTOR), ==,
                    CAROM_FIRST_ROCK + 1);
}

static void
assert_sums (const CaromFlightView *view, CaromSumTopics topics, guint n_steps, const char *last)
{
  g_autoptr (CaromWorking) working = carom_flight_work (view, CAROM_SHIP_ACTOR, topics);
  g_autofree char *formula = carom_inked_to_plain (working->steps[working->n_steps - 1].formula);

  g_assert_cmpuint (working->n_steps, ==, n_steps);
  carom_assert_contains (formula, last);
}

static void
test_sums_keep_to_their_topics (void)
{
  CaromFlightView view;

  read_frame (&view, "asteroid", 0);
  assert_sums (&view, CAROM_SUMS_CLASH, 2, "Each box");
  read_frame (&view, "asteroid", 165);
  assert_sums (&view, CAROM_SUMS_NEWS, 1, "00001 AND 10001");
  read_frame (&view, "asteroid", 265);
  assert_sums (&view, CAROM_SUMS_MOTION | CAROM_SUMS_NEWS, 2, "vx = ");
  assert_sums (&view, CAROM_SUMS_ALL & ~CAROM_SUMS_MISS, 3, "00001 AND 10001");
  assert_sums (&view, CAROM_SUMS_ALL, 4, "a gap of");
  assert_sums (&view, CAROM_SUMS_FALLBACK, 1, "100 × 1 ÷ 14 ≈\u00a07");

  g_autoptr (CaromWorking) nothing = carom_flight_work (&view, CAROM_SHIP_ACTOR, 0);

  g_assert_cmpuint (nothing->n_steps, ==, 0);
}

static void
test_timeline_marks_differ (void)
{
  g_autoptr (CaromCursor) cursor = open_example ("asteroid");
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (cursor->simulation);

  for (guint a = 1; a < vocabulary->n_events; a++)
    for (guint b = 1; b < a; b++)
      g_assert_cmpint (carom_vocabulary_get_mark (vocabulary, a), !=,
                       carom_vocabulary_get_mark (vocabulary, b));
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/view/examples-are-eventful", test_examples_are_eventful);
  g_test_add_data_func ("/view/records-add-up/ship", "ship", test_records_add_up);
  g_test_add_data_func ("/view/records-add-up/asteroid", "asteroid", test_records_add_up);
  g_test_add_data_func ("/view/every-moment-has-a-sentence/ship", "ship",
                        test_every_moment_has_a_sentence);
  g_test_add_data_func ("/view/every-moment-has-a-sentence/asteroid", "asteroid",
                        test_every_moment_has_a_sentence);
  g_test_add_data_func ("/view/listing-fits/ship", "ship", test_listing_fits);
  g_test_add_data_func ("/view/listing-fits/asteroid", "asteroid", test_listing_fits);
  carom_test_add_cases ("/view/bearing", sightings, test_bearing);
  g_test_add_func ("/view/figures-are-in-whole-pixels", test_figures_are_in_whole_pixels);
  g_test_add_func ("/view/the-ship-is-never-its-own-target", test_the_ship_is_never_its_own_target);
  g_test_add_func ("/view/sums-keep-to-their-topics", test_sums_keep_to_their_topics);
  g_test_add_func ("/view/timeline-marks-differ", test_timeline_marks_differ);
  return g_test_run ();
}
