#include "ui/flight/synth.h"

#include <math.h>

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

GArray *
carom_sound_synthesize (CaromSound sound)
{
  const gboolean is_fire = sound == CAROM_SOUND_FIRE;
  const guint n_samples = (guint) (CAROM_SOUND_RATE * (is_fire ? 0.09 : 0.3));
  GArray *samples = g_array_sized_new (FALSE, FALSE, sizeof (gint16), n_samples);
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (guint i = 0; i < n_samples; i++)
    {
      const double seconds = (double) i / CAROM_SOUND_RATE;
      const double share = (double) i / n_samples;
      const double level = (is_fire ? sample_fire : sample_hit) (seconds, share, rand);
      const gint16 sample = (gint16) lround (LOUDNESS * (1 - share) * level);

      g_array_append_val (samples, sample);
    }
  return samples;
}
