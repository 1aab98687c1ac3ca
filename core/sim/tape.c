#include "core/sim/tape.h"

struct _CaromTape
{
  GArray *presses; /* A byte for each frame from 1 to the last with a button. */
  guint length;
};

CaromTape *
carom_tape_new (void)
{
  CaromTape *tape = g_new0 (CaromTape, 1);

  tape->presses = g_array_new (FALSE, TRUE, sizeof (guint8));
  return tape;
}

CaromTape *
carom_tape_copy_until (const CaromTape *tape, guint last_frame)
{
  CaromTape *copy = carom_tape_new ();
  guint last_press = MIN (last_frame, tape->presses->len);

  while (last_press > 0 && carom_tape_get (tape, last_press) == 0)
    last_press--;
  g_array_append_vals (copy->presses, tape->presses->data, last_press);
  copy->length = MIN (last_frame, tape->length);
  return copy;
}

void
carom_tape_free (CaromTape *tape)
{
  g_array_unref (tape->presses);
  g_free (tape);
}

guint
carom_tape_get_length (const CaromTape *tape)
{
  return tape->length;
}

guint
carom_tape_get_last_press (const CaromTape *tape)
{
  return tape->presses->len;
}

CaromButtons
carom_tape_get (const CaromTape *tape, guint frame)
{
  return frame >= 1 && frame <= tape->presses->len
             ? g_array_index (tape->presses, guint8, frame - 1)
             : 0;
}

void
carom_tape_record (CaromTape *tape, guint frame, CaromButtons buttons)
{
  g_return_if_fail (frame > tape->length);

  tape->length = frame;
  if (buttons == 0)
    return;
  g_array_set_size (tape->presses, frame);
  g_array_index (tape->presses, guint8, frame - 1) = buttons;
}

guint
carom_tape_count_shared_frames (const CaromTape *a, const CaromTape *b)
{
  for (guint frame = 1; frame <= MAX (a->presses->len, b->presses->len); frame++)
    if (carom_tape_get (a, frame) != carom_tape_get (b, frame))
      return frame - 1;
  return G_MAXUINT;
}
