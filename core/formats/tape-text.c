#include "core/formats/tape-text.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

/* In the order of their bits. */
static const char letters[] = "UDLRA";
#define N_BUTTONS (sizeof letters - 1)

typedef struct
{
  guint button; /* The number of its bit. */
  int first, last;
} Hold;

static gboolean
parse_hold (const char *text, Hold *hold, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, ":", 2);
  if (halves[1] == NULL || strlen (g_strstrip (halves[0])) != 1 ||
      strchr (letters, g_ascii_toupper (*halves[0])) == NULL || *g_strstrip (halves[1]) == '\0')
    return carom_reject (error,
                         _ ("Expected a button (U, D, L, R or A) and its frames, as in U:1-30"));

  g_auto (GStrv) ends = g_strsplit (halves[1], "-", 2);
  hold->button = strchr (letters, g_ascii_toupper (*halves[0])) - letters;
  if (!carom_text_to_int (ends[0], 1, CAROM_MAX_FRAME, &hold->first, error) ||
      !carom_text_to_int (ends[ends[1] != NULL], 1, CAROM_MAX_FRAME, &hold->last, error))
    return FALSE;
  return hold->first <= hold->last || carom_reject (error, _ ("The range ends before it begins"));
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return ((const Hold *) a)->first - ((const Hold *) b)->first;
}

/* One pass over the frames, however many long ranges overlap. */
static CaromTape *
record_holds (GArray *holds)
{
  CaromTape *tape = carom_tape_new ();
  int held_until[N_BUTTONS] = { 0 };
  guint next = 0;

  g_array_sort (holds, compare_starts);
  for (int frame = 1;; frame++)
    {
      CaromButtons buttons = 0;

      for (; next < holds->len && g_array_index (holds, Hold, next).first == frame; next++)
        {
          const Hold *hold = &g_array_index (holds, Hold, next);

          held_until[hold->button] = MAX (held_until[hold->button], hold->last);
        }
      for (guint button = 0; button < N_BUTTONS; button++)
        buttons |= frame <= held_until[button] ? 1U << button : 0;

      if (buttons == 0 && next == holds->len)
        return tape;
      carom_tape_record (tape, frame, buttons);
    }
}

CaromTape *
carom_tape_parse (const char *text, GError **error)
{
  g_autofree char *plain = carom_text_plain_spaces (text);
  g_auto (GStrv) items = g_strsplit (plain, ",", -1);
  g_autoptr (GArray) holds = g_array_new (FALSE, FALSE, sizeof (Hold));

  for (char **item = items; *item != NULL; item++)
    {
      Hold hold;

      if (*g_strstrip (*item) == '\0')
        continue;
      if (!parse_hold (*item, &hold, error))
        {
          g_autofree char *excerpt = carom_text_excerpt (*item);

          g_prefix_error (error, _ ("In “%s”: "), excerpt);
          return NULL;
        }
      g_array_append_val (holds, hold);
    }
  return record_holds (holds);
}

static void
append_hold (GString *text, const CaromTape *tape, guint button, guint first)
{
  guint last = first;

  while (carom_tape_get (tape, last + 1) >> button & 1)
    last++;
  g_string_append_printf (text, "%s%c:%u", text->len > 0 ? "," : "", letters[button], first);
  if (last > first)
    g_string_append_printf (text, "-%u", last);
}

char *
carom_tape_format (const CaromTape *tape)
{
  GString *text = g_string_new (NULL);

  for (guint frame = 1; frame <= carom_tape_get_last_press (tape); frame++)
    {
      const CaromButtons pressed = carom_tape_get (tape, frame) & ~carom_tape_get (tape, frame - 1);

      for (guint button = 0; button < N_BUTTONS; button++)
        if (pressed >> button & 1)
          append_hold (text, tape, button, frame);
    }
  return g_string_free (text, FALSE);
}
