/* Prints a hash of every field of every sprite through a few long flights, for test-golden. */

#include "core/base/random.h"
#include "core/flight/flight.h"
#include "core/sim/cursor.h"

#define N_FRAMES 30000
#define FRAMES_APART 7

/* Not by GRand, whose numbers are GLib's to change. */
static CaromTape *
record (CaromRandom random)
{
  CaromTape *tape = carom_tape_new ();
  CaromButtons buttons = 0;

  for (guint frame = 1; frame <= N_FRAMES; frame++)
    {
      if (carom_random_below (&random, 20) == 0)
        {
          buttons = carom_random_below (&random, 2 * CAROM_BUTTON_FIRE);
          if (carom_random_below (&random, 3) == 0)
            buttons = CAROM_BUTTON_UP | CAROM_BUTTON_FIRE;
        }
      carom_tape_record (tape, frame, buttons);
    }
  return tape;
}

static void
add_fields (GChecksum *hash, const CaromCursor *cursor, guint actor)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (cursor->simulation);

  for (guint i = 0; i < vocabulary->n_fields; i++)
    {
      int value = 0;

      if (!carom_cursor_read (cursor, &(CaromStep){ .actor = actor }, &vocabulary->fields[i],
                              &value))
        continue;

      const gint32 bytes = GINT32_TO_LE (value);
      g_checksum_update (hash, (const guchar *) &bytes, sizeof bytes);
    }
}

static void
print_hash (GType type, guint32 seed)
{
  g_autoptr (CaromSimulation) flight = carom_flight_new (type, seed, record (seed));
  g_autoptr (CaromCursor) cursor = carom_cursor_new (flight);
  g_autoptr (GChecksum) hash = g_checksum_new (G_CHECKSUM_SHA1);

  while (cursor->moment.frame < N_FRAMES)
    {
      carom_cursor_run_frame (cursor);
      if (cursor->moment.frame % FRAMES_APART == 0)
        for (guint actor = 0; actor < carom_simulation_get_n_actors (flight); actor++)
          add_fields (hash, cursor, actor);
    }
  g_print ("%s %u %s\n", g_type_name (type), seed, g_checksum_get_string (hash));
}

int
main (void)
{
  for (guint32 seed = 1; seed <= 2; seed++)
    {
      print_hash (CAROM_TYPE_SHIP, seed);
      print_hash (CAROM_TYPE_ASTEROID, seed);
    }
  return 0;
}
