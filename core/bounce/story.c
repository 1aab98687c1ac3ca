#include "core/bounce/story.h"

#include "core/bounce/custom/custom-reading.h"
#include "core/bounce/fields.h"
#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>

static const char *
name_obstacle (guint mask, CaromWays ways)
{
  /* Four ways probe before the centre touches, so there one probe alone finds a slope. */
  static const guint slope_of_probe[CAROM_N_MASKS] = { [1] = 11, [2] = 7, [4] = 14, [8] = 13 };
  static const char *const names[CAROM_N_MASKS] = {
    /* Translators: this and the like complete "Ball 3 met …". */
    [0] = N_ ("a wall too thin for the probes"),
    [1] = N_ ("an outside corner"),
    [2] = N_ ("an outside corner"),
    [3] = N_ ("a wall on the left"),
    [4] = N_ ("an outside corner"),
    [5] = N_ ("a thin slanting wall"),
    [6] = N_ ("a ceiling"),
    [7] = N_ ("a top-left slope"),
    [8] = N_ ("an outside corner"),
    [9] = N_ ("a floor"),
    [10] = N_ ("a thin slanting wall"),
    [11] = N_ ("a bottom-left slope"),
    [12] = N_ ("a wall on the right"),
    [13] = N_ ("a bottom-right slope"),
    [14] = N_ ("a top-right slope"),
    [15] = N_ ("solid wall"),
  };

  if (ways == CAROM_FOUR_WAYS && slope_of_probe[mask] != 0)
    return _ (names[slope_of_probe[mask]]);
  return _ (names[mask]);
}

static char *
tell_event (const CaromReading *reading)
{
  const CaromMove *move = &reading->move;
  const char *obstacle = name_obstacle (move->mask, reading->ways);
  const char *from = carom_direction_get_label (move->from);
  const guint ball = reading->ball + 1;

  switch (reading->event)
    {
    case CAROM_BOUNCE_EVENT_BOUNCE:
      return g_strdup_printf (_ ("Ball %u met %s while heading %s, so it turns %s."), ball,
                              obstacle, from, carom_direction_get_label (move->to));
    case CAROM_BOUNCE_EVENT_TUNNEL:
      return g_strdup_printf (
          _ ("Ball %u slipped through or into a wall without noticing it, so nothing turned it."),
          ball);
    case CAROM_BOUNCE_EVENT_NO_RULE:
      return g_strdup_printf (
          _ ("Ball %u met %s while heading %s, but the table has no rule for that, so it stops."),
          ball, obstacle, from);
    case CAROM_BOUNCE_EVENT_BURIED:
      return g_strdup_printf (
          _ ("Ball %u is buried: all four probes are in the wall, so none shows a way out, and it stops."),
          ball);
    default:
      return g_strdup_printf (_ ("Ball %u left the maze at (%d, %d), so it stops."), ball, move->x,
                              move->y);
    }
}

static char *
tell_probe (const CaromReading *reading)
{
  const guint probe = reading->n_probes - 1;

  if (reading->line == CAROM_BOUNCE_LINE_P4 && !reading->move.looked_up)
    return g_strdup_printf (_ ("All four probes are clear, so ball %u carries on %s."),
                            reading->ball + 1, carom_direction_get_label (reading->move.from));
  if (carom_mask_has_probe (reading->mask, probe))
    return g_strdup_printf (_ ("Probe p%u is on a wall, so the mask gains %u and is now %u."),
                            probe + 1, 1U << probe, reading->mask);
  return g_strdup_printf (_ ("Probe p%u is clear, so the mask stays %u."), probe + 1,
                          reading->mask);
}

static char *
tell_look_up (const CaromReading *reading)
{
  const CaromMove *move = &reading->move;
  const int column = carom_direction_to_number (move->from, reading->ways);

  if (move->to == CAROM_DIRECTION_NONE)
    return g_strdup_printf (
        _ ("The mask picks row %u and the direction picks column %d, which holds 0: no rule."),
        move->mask, column);
  return g_strdup_printf (
      _ ("The mask picks row %u and the direction picks column %d, which holds %d: %s."),
      move->mask, column, carom_direction_to_number (move->to, reading->ways),
      carom_direction_get_label (move->to));
}

static char *
tell (const CaromReading *reading)
{
  const CaromMove *move = &reading->move;
  const char *from = carom_direction_get_label (move->from);
  const guint ball = reading->ball + 1;

  if (reading->hides_turn)
    return g_strdup_printf (_ ("Ball %u has met a wall."), ball);
  if (reading->event != CAROM_BOUNCE_EVENT_NONE)
    return tell_event (reading);

  switch (reading->line)
    {
    case CAROM_BOUNCE_LINE_END:
      return g_strdup_printf (_ ("Ball %u starts at (%d, %d), heading %s."), ball, move->x, move->y,
                              from);
    case CAROM_BOUNCE_LINE_MOVE:
      return g_strdup_printf (_ ("Ball %u moved %s to (%d, %d)."), ball, from, move->x, move->y);
    case CAROM_BOUNCE_LINE_DETECT:
      if (move->looked_up)
        return g_strdup_printf (
            _ ("The pixel under ball %u is a wall, so the probes must find out its shape."), ball);
      return g_strdup_printf (_ ("The pixel under ball %u is free, so it carries on %s."), ball,
                              from);
    case CAROM_BOUNCE_LINE_LOOK_UP:
      return tell_look_up (reading);
    default:
      return tell_probe (reading);
    }
}

CaromNarration
carom_reading_narrate (const CaromReading *reading)
{
  if (reading->custom_setup != NULL)
    return carom_custom_reading_narrate (reading);

  return (CaromNarration){
    .line = reading->line == CAROM_BOUNCE_LINE_END ? CAROM_NO_LINE : (int) reading->line,
    .severity = carom_bounce_event_get_severity (reading->event),
    .sentence = tell (reading),
  };
}

char *
carom_reading_format_sum (const CaromReading *reading)
{
  GString *sum = g_string_new (NULL);

  for (guint weight = 1U << (CAROM_N_PROBES - 1); weight > 0; weight >>= 1)
    if (reading->mask & weight)
      g_string_append_printf (sum, "%s%u", sum->len > 0 ? " + " : "", weight);

  /* A sum of one term or none is just its total. */
  if ((reading->mask & (reading->mask - 1)) == 0)
    g_string_printf (sum, "%u", reading->mask);
  else
    g_string_append_printf (sum, " = %u", reading->mask);
  return g_string_free (sum, FALSE);
}

char *
carom_reading_format_look_up (const CaromReading *reading)
{
  const CaromMove *move = &reading->move;

  if (reading->hides_turn)
    return g_strdup_printf (_ ("table[%u][%d] = ?"), move->mask,
                            carom_direction_to_number (move->from, reading->ways));

  if (reading->custom_setup != NULL)
    return g_strdup_printf ("table[%u][%d] = %d", move->mask,
                            carom_direction_to_number (reading->column, reading->ways),
                            carom_direction_to_number (reading->entry, reading->ways));

  /* Translators: "table" as in the pseudo-code. */
  return g_strdup_printf (_ ("table[%u][%d] = %d"), move->mask,
                          carom_direction_to_number (move->from, reading->ways),
                          carom_direction_to_number (move->to, reading->ways));
}

char *
carom_move_summarize (const CaromMove *move)
{
  const char *from = carom_direction_get_label (move->from);

  /* Only a program turns a ball without the table. */
  if (!move->looked_up && move->event == CAROM_BOUNCE_EVENT_BOUNCE)
    return g_strdup_printf ("%s → %s", from, carom_direction_get_label (move->to));
  if (!move->looked_up)
    /* Translators: a direction and a position, as in "right, at (12, 5)". */
    return g_strdup_printf (_ ("%s, at (%d, %d)"), from, move->x, move->y);
  if (move->to == CAROM_DIRECTION_NONE)
    return g_strdup_printf (_ ("mask %u, %s"), move->mask, from);
  return g_strdup_printf (_ ("mask %u, %s → %s"), move->mask, from,
                          carom_direction_get_label (move->to));
}

char *
carom_reading_describe (const CaromReading *reading)
{
  if (reading->custom_setup != NULL)
    return carom_custom_reading_describe (reading);

  GString *text = g_string_new (NULL);

  for (guint probe = 0; probe < reading->n_probes; probe++)
    if (carom_mask_has_probe (reading->mask, probe))
      g_string_append_printf (text, _ ("Probe p%u is on a wall. "), probe + 1);
    else
      g_string_append_printf (text, _ ("Probe p%u is clear. "), probe + 1);

  if (reading->n_probes == CAROM_N_PROBES && !reading->hides_mask)
    g_string_append_printf (text, _ ("The mask is %u. "), reading->mask);
  if (reading->has_cell)
    {
      g_autofree char *look_up =
          reading->hides_turn ? carom_reading_format_look_up (reading) : tell_look_up (reading);
      g_string_append (text, look_up);
    }
  return g_strchomp (g_string_free (text, FALSE));
}
