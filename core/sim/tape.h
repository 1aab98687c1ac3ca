/* The buttons that were held in each frame of a run. Past its end none is held.
 *
 * A tape only ever grows, so the frames on it never change. */

#pragma once

#include <glib.h>

/* A set of buttons. The bits are those of Petit Computer. */
typedef enum
{
  CAROM_BUTTON_UP = 1 << 0,
  CAROM_BUTTON_DOWN = 1 << 1,
  CAROM_BUTTON_LEFT = 1 << 2,
  CAROM_BUTTON_RIGHT = 1 << 3,
  CAROM_BUTTON_FIRE = 1 << 4,
} CaromButtons;

typedef struct _CaromTape CaromTape;

CaromTape *carom_tape_new (void);
/* The frames up to @last_frame. */
CaromTape *carom_tape_copy_until (const CaromTape *tape, guint last_frame);
void carom_tape_free (CaromTape *tape);

/* Its last frame; 0 if it is empty. */
guint carom_tape_get_length (const CaromTape *tape);
/* The last frame in which a button is held; 0 if there is none. */
guint carom_tape_get_last_press (const CaromTape *tape);
CaromButtons carom_tape_get (const CaromTape *tape, guint frame);

/* @frame is past the end. The frames between have no buttons. */
void carom_tape_record (CaromTape *tape, guint frame, CaromButtons buttons);

/* How many frames from the start have the same buttons on both; G_MAXUINT if all have. */
guint carom_tape_count_shared_frames (const CaromTape *a, const CaromTape *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromTape, carom_tape_free)
