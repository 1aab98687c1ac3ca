#include "ui/flight/speaker.h"

#define AL_ALEXT_PROTOTYPES
#include <alext.h>

/* How many sounds can be under way at once. */
#define N_VOICES 6

/* Each window has a speaker, and one may be opening while another plays. So the context is chosen
 * for the calling thread alone, and only for the length of a call. */
struct _CaromSpeaker
{
  ALCdevice *device;
  ALCcontext *context;
  ALuint sounds[CAROM_N_SOUNDS];
  ALuint voices[N_VOICES];
  guint n_played;
};

CaromSpeaker *
carom_speaker_open (void)
{
  ALCdevice *device = alcOpenDevice (NULL);

  if (device == NULL)
    return NULL;

  ALCcontext *context = alcCreateContext (device, NULL);
  if (context == NULL)
    {
      alcCloseDevice (device);
      return NULL;
    }

  CaromSpeaker *speaker = g_new (CaromSpeaker, 1);
  *speaker = (CaromSpeaker){ device, context };

  alcSetThreadContext (context);
  alGenSources (N_VOICES, speaker->voices);
  alGenBuffers (CAROM_N_SOUNDS, speaker->sounds);
  for (CaromSound sound = 0; sound < CAROM_N_SOUNDS; sound++)
    {
      g_autoptr (GArray) samples = carom_sound_synthesize (sound);

      alBufferData (speaker->sounds[sound], AL_FORMAT_MONO16, samples->data,
                    (ALsizei) (samples->len * sizeof (gint16)), CAROM_SOUND_RATE);
    }
  alcSetThreadContext (NULL);
  return speaker;
}

void
carom_speaker_close (CaromSpeaker *speaker)
{
  alcSetThreadContext (speaker->context);
  alDeleteSources (N_VOICES, speaker->voices);
  alDeleteBuffers (CAROM_N_SOUNDS, speaker->sounds);
  alcSetThreadContext (NULL);

  alcDestroyContext (speaker->context);
  alcCloseDevice (speaker->device);
  g_free (speaker);
}

void
carom_speaker_play (CaromSpeaker *speaker, CaromSound sound)
{
  const ALuint voice = speaker->voices[speaker->n_played++ % N_VOICES];

  alcSetThreadContext (speaker->context);
  alSourceStop (voice);
  alSourcei (voice, AL_BUFFER, (ALint) speaker->sounds[sound]);
  alSourcePlay (voice);
  alcSetThreadContext (NULL);
}
