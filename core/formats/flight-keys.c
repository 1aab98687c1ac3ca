#include "core/formats/flight-keys.h"

#include "core/base/limits.h"
#include "core/formats/tape-text.h"

static CaromTape *
read_holds (CaromKeyReader *reader, const char *group, GError **error)
{
  if (!carom_key_reader_has_key (reader, group, "Hold"))
    return carom_tape_new ();

  g_autofree char *text = carom_key_reader_get_string (reader, group, "Hold", error);
  if (text == NULL)
    return NULL;

  CaromTape *tape = carom_tape_parse (text, error);
  if (tape == NULL)
    carom_key_blame (error, group, "Hold");
  return tape;
}

static CaromSimulation *
read_flight (CaromKeyReader *reader, const char *group, GType type, guint32 seed, GError **error)
{
  g_autoptr (CaromTape) tape = read_holds (reader, group, error);
  int length = 0;

  if (tape == NULL ||
      !carom_key_reader_get_int (reader, group, "Length", 0, CAROM_MAX_FRAME, &length, error))
    return NULL;

  /* A range that was added by hand may run past the length. */
  if ((guint) length > carom_tape_get_length (tape))
    carom_tape_record (tape, length, 0);
  return carom_flight_new (type, seed, g_steal_pointer (&tape));
}

static void
write_tape (CaromSimulation *simulation, GKeyFile *file, const char *group)
{
  const CaromTape *tape = carom_simulation_get_tape (simulation);
  g_autofree char *holds = carom_tape_format (tape);

  g_key_file_set_uint64 (file, group, "Length", carom_tape_get_length (tape));
  g_key_file_set_string (file, group, "Hold", holds);
}

CaromSimulation *
carom_ship_read_keys (CaromKeyReader *reader, GError **error)
{
  return read_flight (reader, CAROM_SHIP_GROUP, CAROM_TYPE_SHIP, CAROM_DEFAULT_SEED, error);
}

void
carom_ship_write_keys (CaromSimulation *simulation, GKeyFile *file)
{
  write_tape (simulation, file, CAROM_SHIP_GROUP);
}

CaromSimulation *
carom_asteroid_read_keys (CaromKeyReader *reader, GError **error)
{
  int seed = CAROM_DEFAULT_SEED;

  if (!carom_key_reader_get_int (reader, CAROM_ASTEROID_GROUP, "Seed", 0, CAROM_MAX_SEED, &seed,
                                 error))
    return NULL;
  return read_flight (reader, CAROM_ASTEROID_GROUP, CAROM_TYPE_ASTEROID, seed, error);
}

void
carom_asteroid_write_keys (CaromSimulation *simulation, GKeyFile *file)
{
  g_key_file_set_uint64 (file, CAROM_ASTEROID_GROUP, "Seed",
                         carom_flight_get_seed (CAROM_FLIGHT (simulation)));
  write_tape (simulation, file, CAROM_ASTEROID_GROUP);
}
