#include "ui/flight/synth.h"

#include <math.h>

#define RATE 22050
#define LOUDNESS 7000

/* A whistle that falls an octave and a half. Shorter than the six frames between shots. */
static double
sample_fire (double seconds, double share, GRand *rand)
{
  return sin (2 * G_PI * 1400 * seconds * (1 - share / 3));
}

/* Noise over a low thud. */
static double
sample_hit (double seconds, double share, GRand *rand)
{
  return 0.6 * g_rand_double_range (rand, -1, 1) * (1 - share) +
         0.8 * sin (2 * G_PI * 130 * seconds * (1 - share / 3));
}

static void
append_number (GString *wave, guint32 value, guint n_bytes)
{
  for (guint i = 0; i < n_bytes; i++)
    g_string_append_c (wave, (char) (value >> 8 * i));
}

/* For one channel of 16-bit samples. */
static GString *
begin_wave (guint n_samples)
{
  GString *wave = g_string_new ("RIFF");

  append_number (wave, 36 + 2 * n_samples, 4);
  g_string_append (wave, "WAVEfmt ");
  append_number (wave, 16, 4); /* The size of the format. */
  append_number (wave, 1, 2);  /* Plain samples. */
  append_number (wave, 1, 2);  /* Channels. */
  append_number (wave, RATE, 4);
  append_number (wave, 2 * RATE, 4); /* Bytes a second. */
  append_number (wave, 2, 2);        /* Bytes a sample. */
  append_number (wave, 16, 2);       /* Bits a sample. */
  g_string_append (wave, "data");
  append_number (wave, 2 * n_samples, 4);
  return wave;
}

GString *
carom_sound_synthesize (CaromSound sound)
{
  const gboolean is_fire = sound == CAROM_SOUND_FIRE;
  const guint n_samples = (guint) (RATE * (is_fire ? 0.09 : 0.3));
  GString *wave = begin_wave (n_samples);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (guint i = 0; i < n_samples; i++)
    {
      const double share = (double) i / n_samples;
      const double sample = (is_fire ? sample_fire : sample_hit) ((double) i / RATE, share, rand);

      append_number (wave, (guint32) lround (LOUDNESS * (1 - share) * sample), 2);
    }
  return wave;
}
