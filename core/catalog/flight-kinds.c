#include "core/catalog/simulation-kind.h"
#include "core/formats/flight-keys.h"

#include <glib/gi18n-lib.h>

static CaromScene *
new_empty_flight (GType type)
{
  g_autoptr (CaromSimulation) flight = carom_flight_new (type, CAROM_DEFAULT_SEED, NULL);

  return carom_scene_new (flight);
}

static CaromScene *
new_ship (void)
{
  return new_empty_flight (CAROM_TYPE_SHIP);
}

static CaromScene *
new_asteroid (void)
{
  return new_empty_flight (CAROM_TYPE_ASTEROID);
}

const CaromSimulationKind carom_ship_kind = {
  .name = "ship",
  .title = N_ ("_Ship"),
  .get_type = carom_ship_get_type,
  .new_default_scene = new_ship,
  .main_group = CAROM_SHIP_GROUP,
  .marks = CAROM_MARK_GROUPS (CAROM_SHIP_GROUP " "),
  .read = carom_ship_read_keys,
  .write = carom_ship_write_keys,
  .choices.overlays = {
    { "heading", N_ ("Heading") },
    { "vectors", N_ ("The step’s dx and dy") },
    { "trail", N_ ("Trail") },
    { "wrapping", N_ ("Wrapping round the edges") },
    /* Lessons may name Asteroid's overlays for the ship too. */
    { "boxes" },
    { "glides" },
    { "bearing" },
  },
  .choices.tabs = { "sums", "values", "steps", "events", "breaks" },
  .goal_tools = CAROM_TOOLS_PAD,
};

const CaromSimulationKind carom_asteroid_kind = {
  .name = "asteroid",
  .title = N_ ("_Asteroid"),
  .get_type = carom_asteroid_get_type,
  .new_default_scene = new_asteroid,
  .main_group = CAROM_ASTEROID_GROUP,
  .marks = CAROM_MARK_GROUPS (CAROM_ASTEROID_GROUP " "),
  .read = carom_asteroid_read_keys,
  .write = carom_asteroid_write_keys,
  .choices.overlays = {
    { "heading", N_ ("Heading"), .starts_off = TRUE },
    { "vectors", N_ ("Thrust and velocity") },
    { "trail", N_ ("Trail") },
    { "wrapping", N_ ("Wrapping round the edges"), .starts_off = TRUE },
    { "boxes", N_ ("Collision boxes and masks"), .starts_off = TRUE },
    { "glides", N_ ("Paths of the rocks"), .starts_off = TRUE },
    { "bearing", N_ ("Which way to turn"), .starts_off = TRUE },
  },
  .choices.tabs = { "sums", "values", "steps", "events", "breaks" },
  .goal_tools = CAROM_TOOLS_PAD,
};
