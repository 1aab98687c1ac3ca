#include "core/base/limits.h"
#include "core/base/sine.h"
#include "core/flight/state.h"
#include "tests/support/flights.h"
#include "tests/support/harness.h"

#include <math.h>

#define UNIT (1.0 / CAROM_FIXED_ONE)

static void
test_table_is_nearest (void)
{
  for (int degrees = -720; degrees <= 720; degrees++)
    {
      g_assert_cmpint (carom_fixed_sin (degrees), ==, lround (sin (degrees * G_PI / 180) / UNIT));
      g_assert_cmpint (carom_fixed_cos (degrees), ==, lround (cos (degrees * G_PI / 180) / UNIT));
    }
}

typedef struct
{
  double x, y;
  int heading, speed;
  double tolerance;
} Model;

static void
run_model (Model *model, CaromButtons buttons)
{
  if (buttons & CAROM_BUTTON_RIGHT)
    model->heading = (model->heading + 3) % 360;
  else if (buttons & CAROM_BUTTON_LEFT)
    model->heading = (model->heading + 357) % 360;
  else if (buttons & CAROM_BUTTON_DOWN)
    model->speed = MAX (model->speed - 1, 0);
  else if (buttons & CAROM_BUTTON_UP)
    model->speed++;

  model->x += model->speed / 16.0 * cos (model->heading * G_PI / 180);
  model->y += model->speed / 16.0 * sin (model->heading * G_PI / 180);
  /* The table is out by half a unit at most, and the product is rounded down. */
  model->tolerance += (model->speed / 16.0 / 2 + 1) * UNIT;
}

static void
assert_wrapped_near (double actual, double expected, int size, double tolerance)
{
  g_assert_true (actual >= 0 && actual < size);
  g_assert_cmpfloat (fabs (remainder (actual - expected, size)), <=, tolerance);
}

static void
test_follows_real_numbers (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 20; round++)
    {
      g_autoptr (CaromSimulation) ship = carom_sample_random_flight (CAROM_TYPE_SHIP, rand, 1000);
      g_autoptr (CaromCursor) cursor = carom_cursor_new (ship);
      Model model = { 128, 96 };
      CaromFlightView view;

      for (guint frame = 1; frame <= 1000; frame++)
        {
          run_model (&model, carom_tape_get (carom_simulation_get_tape (ship), frame));
          carom_cursor_run_frame (cursor);
          carom_flight_view_read (&view, cursor);
          g_assert_cmpint (view.ship.heading, ==, model.heading);
          g_assert_cmpint (view.ship.speed, ==, model.speed);
          assert_wrapped_near (view.sprites[0].position.x, model.x, 256, model.tolerance);
          assert_wrapped_near (view.sprites[0].position.y, model.y, 192, model.tolerance);
        }
    }
}

static void
test_step_is_petit_computers_product (void)
{
  g_autoptr (CaromSimulation) ship = carom_sample_flight (CAROM_TYPE_SHIP, 1, "U:1-37,L:38-157");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (ship);
  const CaromFlightState *state = cursor->state;

  while (cursor->moment.frame < 157)
    {
      carom_cursor_run_frame (cursor);

      const CaromFixed length = (CaromFixed) state->motion.speed * CAROM_FIXED_ONE / 16;
      const int heading = state->sprites[CAROM_SHIP_ACTOR].heading;
      g_assert_cmpint (state->motion.step.x, ==,
                       carom_fixed_multiply (length, carom_fixed_cos (heading)));
      g_assert_cmpint (state->motion.step.y, ==,
                       carom_fixed_multiply (length, carom_fixed_sin (heading)));
    }
}

typedef struct
{
  const char *name;
  int heading;
  guint speed;
  CaromPair end;
  gboolean wraps;
} Jump;

static const Jump jumps[] = {
  { "short-of-the-edge", 0, 127 * 16 + 15, { 255.9375, 96 }, FALSE },
  { "onto-the-right-edge", 0, 128 * 16, { 0, 96 }, TRUE },
  { "onto-the-left-edge", 180, 128 * 16, { 0, 96 }, FALSE },
  { "misprint-y-has-a-remainder", 90, 100 * 16, { 128, 4 }, TRUE },
  { "several-screens-up", 270, 1000 * 16, { 128, 56 }, TRUE },
  { "several-screens-left", 180, 1000 * 16, { 152, 96 }, TRUE },
  { "the-greatest-speed", 180, CAROM_MAX_FRAME, { 24, 96 }, TRUE },
};

static void
test_wrap (gconstpointer data)
{
  const Jump *jump = data;
  g_autoptr (CaromSimulation) ship = carom_sample_flight (CAROM_TYPE_SHIP, 1, "");
  g_autoptr (CaromCursor) cursor = carom_cursor_new (ship);
  CaromFlightState *state = cursor->state;
  CaromFlightView view;

  state->sprites[CAROM_SHIP_ACTOR].heading = (gint16) jump->heading;
  state->motion.speed = jump->speed;
  carom_cursor_run_frame (cursor);
  carom_flight_view_read (&view, cursor);
  g_assert_cmpfloat (view.sprites[0].position.x, ==, jump->end.x);
  g_assert_cmpfloat (view.sprites[0].position.y, ==, jump->end.y);
  g_assert_cmpuint (cursor->n_events, ==, jump->wraps);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/ship/table-is-nearest", test_table_is_nearest);
  g_test_add_func ("/ship/follows-real-numbers", test_follows_real_numbers);
  g_test_add_func ("/ship/step-is-petit-computers-product", test_step_is_petit_computers_product);
  carom_test_add_cases ("/ship/wrap", jumps, test_wrap);
  return g_test_run ();
}
