/* What reaches the sound device. OpenAL is given one that records to a file, and that cannot be
 * opened while the file's folder is missing. */

#include "core/flight/view.h"
#include "tests/support/harness.h"
#include "tests/ui/fixture.h"
#include "ui/common/settings.h"
#include "ui/flight/speaker.h"

#include <glib/gstdio.h>
#include <math.h>

/* Of a WAV file in the extensible format. */
#define HEADER_SIZE 68
/* How many samples the mixer may shift a sound by. */
#define MAX_SHIFT 64

typedef struct
{
  const char *name;
  CaromSound sound, other;
} Case;

static const Case cases[] = {
  { "fire", CAROM_SOUND_FIRE, CAROM_SOUND_HIT },
  { "hit", CAROM_SOUND_HIT, CAROM_SOUND_FIRE },
};

static char *device_folder;
static char *recording;

static void
plug_in (void)
{
  g_assert_no_errno (g_mkdir (device_folder, 0700));
}

static void
unplug (void)
{
  g_assert_no_errno (g_remove (recording));
  g_assert_no_errno (g_rmdir (device_folder));
}

static gboolean
was_opened (void)
{
  return g_file_test (recording, G_FILE_TEST_EXISTS);
}

/* The floats that have been recorded so far. */
static GArray *
read_recording (void)
{
  GArray *levels = g_array_new (FALSE, FALSE, sizeof (float));
  g_autofree char *bytes = NULL;
  gsize size = 0;

  if (g_file_get_contents (recording, &bytes, &size, NULL) && size > HEADER_SIZE)
    g_array_append_vals (levels, bytes + HEADER_SIZE, (size - HEADER_SIZE) / sizeof (float));
  return levels;
}

/* The cosine of the angle between the two, which is 1 if they differ only in loudness. */
static double
correlate (const float *levels, const GArray *samples)
{
  double product = 0;
  double level_energy = 0;
  double sample_energy = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const double sample = g_array_index (samples, gint16, i);

      product += levels[i] * sample;
      level_energy += levels[i] * levels[i];
      sample_energy += sample * sample;
    }
  return product / sqrt (level_energy * sample_energy);
}

/* Whether the first thing in the recording is the whole of @sound. */
static gboolean
was_heard (CaromSound sound)
{
  g_autoptr (GArray) levels = read_recording ();
  g_autoptr (GArray) samples = carom_sound_synthesize (sound);
  guint onset = 0;

  while (onset < levels->len && fabsf (g_array_index (levels, float, onset)) < 0.01F)
    onset++;
  if (onset + samples->len > levels->len)
    return FALSE;

  for (guint shift = 0; shift <= MIN (onset, MAX_SHIFT); shift++)
    if (correlate (&g_array_index (levels, float, onset - shift), samples) > 0.9)
      return TRUE;
  return FALSE;
}

static void
test_speaker (gconstpointer data)
{
  const Case *expected = data;

  g_assert_null (carom_speaker_open ());
  plug_in ();

  CaromSpeaker *speaker = carom_speaker_open ();
  g_assert_nonnull (speaker);
  carom_speaker_play (speaker, expected->sound);
  await (was_heard (expected->sound));
  g_assert_false (was_heard (expected->other));
  carom_speaker_close (speaker);
  unplug ();
}

static guint
count_shots (const Fixture *fixture)
{
  CaromFlightView view;

  carom_flight_view_read (&view, carom_debugger_get_cursor (fixture->debugger));
  return view.readouts.shots;
}

static void
fire_twice (const Fixture *fixture)
{
  const guint n_shots = count_shots (fixture);

  hold ("a");
  await (count_shots (fixture) >= n_shots + 2);
  let_go ("a");
}

static void
start_asteroid (Fixture *fixture)
{
  click ("Asteroid");
  g_set_weak_pointer (
      &fixture->debugger,
      carom_pages_get_debugger (carom_window_get_pages (fixture->window), CAROM_TYPE_ASTEROID));
  press ("space");
}

static void
test_game_plays_without_a_device (Fixture *fixture, gconstpointer data)
{
  start_asteroid (fixture);
  fire_twice (fixture);
  g_assert_false (is_paused (fixture));
  g_assert_false (was_opened ());
}

static void
test_device_opens_only_when_unmuted (Fixture *fixture, gconstpointer data)
{
  g_settings_set_boolean (carom_get_settings (), "muted", TRUE);
  plug_in ();
  start_asteroid (fixture);
  fire_twice (fixture);
  g_assert_false (was_opened ());

  click ("Mute");
  await (was_opened ());
  fire_twice (fixture);
  await (was_heard (CAROM_SOUND_FIRE));

  /* Closing the device ends the recording. */
  click ("Bounce");
  g_autoptr (GArray) before = read_recording ();
  idle_for (300);
  g_autoptr (GArray) after = read_recording ();
  g_assert_cmpuint (after->len, ==, before->len);
  unplug ();
}

/* In the home that with-display makes and removes. */
static void
choose_device (void)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "recorder.conf", NULL);

  device_folder = g_build_filename (g_get_user_config_dir (), "recorder", NULL);
  recording = g_build_filename (device_folder, "recording.wav", NULL);

  g_autofree char *settings = g_strdup_printf (
      "[general]\nchannels = mono\nsample-type = float32\nfrequency = %d\n[wave]\nfile = %s\n",
      CAROM_SOUND_RATE, recording);
  g_assert_true (g_file_set_contents (path, settings, -1, NULL));
  g_setenv ("ALSOFT_CONF", path, TRUE);
  g_setenv ("ALSOFT_DRIVERS", "wave", TRUE);
}

int
main (int argc, char **argv)
{
  choose_device ();
  start_application (&argc, &argv);
  carom_test_add_cases ("/sounds/speaker", cases, test_speaker);
  add_window_test ("/sounds/game-plays-without-a-device", NULL, test_game_plays_without_a_device);
  add_window_test ("/sounds/device-opens-only-when-unmuted", NULL,
                   test_device_opens_only_when_unmuted);
  return g_test_run ();
}
