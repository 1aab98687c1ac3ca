/* Plays the game's sounds on the system's sound device, through OpenAL. */

#pragma once

#include "ui/flight/synth.h"

typedef struct _CaromSpeaker CaromSpeaker;

/* NULL if there is no device. It waits for the system, so call it on a thread. */
CaromSpeaker *carom_speaker_open (void);
void carom_speaker_close (CaromSpeaker *speaker);

/* Returns at once. If too many sounds are under way, the oldest is cut short. */
void carom_speaker_play (CaromSpeaker *speaker, CaromSound sound);
