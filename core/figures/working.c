#include "core/figures/working-private.h"

#include "core/geometry/notation.h"
#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>

/* A longer one may break between its factors, or a narrow panel would break one of them. */
#define LONGEST_UNBROKEN_PRODUCT 20

CaromWorking *
carom_working_new_blank (void)
{
  CaromWorking *working = g_new0 (CaromWorking, 1);

  working->text = g_string_chunk_new (4096);
  return working;
}

CaromWorking *
carom_working_new_full (const CaromFigure *figure, CaromFigureStyle style,
                        const CaromReason *reason)
{
  CaromWorking *working = carom_working_new_blank ();

  working->has_y_up = style.has_y_up;
  working->angle_unit = style.angle_unit;
  (reason != NULL ? reason->work : figure->type->work) (working, figure);
  return working;
}

CaromWorking *
carom_working_new (const CaromFigure *figure, gboolean has_y_up)
{
  return carom_working_new_full (figure, (CaromFigureStyle){ has_y_up }, NULL);
}

void
carom_working_free (CaromWorking *working)
{
  g_string_chunk_free (working->text);
  g_free (working);
}

void
carom_working_add_step (CaromWorking *working, const char *title, const char *formula)
{
  g_return_if_fail (working->n_steps < CAROM_MAX_STEPS);

  working->steps[working->n_steps++] = (CaromWorkingStep){ title, formula, title };
}

void
carom_working_fault_short_cut (CaromWorking *working, const char *rule, const char *reason)
{
  working->failed_short_cut = carom_write (working, _ ("✖ The short cut “%s” fails here."), rule);
  working->short_cut_fault = reason;
}

char *
carom_inked_to_plain (const char *inked)
{
  GString *plain = g_string_new (NULL);

  for (const char *c = inked; *c != '\0'; c++)
    if (!carom_is_ink_code (*c))
      g_string_append_c (plain, *c);
  return g_string_free (plain, FALSE);
}

const char *
carom_sign_get_glyph (int sign)
{
  static const char *const glyphs[] = { "−", "0", "+" };

  return glyphs[sign + 1];
}

const char *
carom_sign_get_number (int sign)
{
  static const char *const numbers[] = { "−1", "0", "+1" };

  return numbers[sign + 1];
}

const char *
carom_write (CaromWorking *working, const char *format, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  va_list args;

  va_start (args, format);
  g_string_vprintf (text, format, args);
  va_end (args);

  carom_localize_operators (text);
  return g_string_chunk_insert (working->text, text->str);
}

const char *
carom_write_inked (CaromWorking *working, CaromInk ink, const char *text)
{
  return carom_write (working, "%c%s%c", CAROM_INK_CODE + ink, text, CAROM_INK_CODE);
}

const char *
carom_write_number (CaromWorking *working, CaromInk ink, mpq_srcptr value)
{
  const CaromShown text = carom_shown_mark (carom_show_number (value));

  return carom_write_inked (working, ink, text.text);
}

const char *
carom_write_operand (CaromWorking *working, CaromInk ink, mpq_srcptr value)
{
  const CaromShown shown = carom_show_number (value);
  const char *number = carom_write_inked (working, ink, carom_shown_mark (shown).text);

  return carom_shown_is_plain (shown) ? number : carom_write (working, "(%s)", number);
}

const char *
carom_write_shown (CaromWorking *working, CaromInk ink, CaromShown shown)
{
  return carom_write (working, "%s\u00a0%s", carom_shown_get_relation (shown),
                      carom_write_inked (working, ink, shown.text));
}

const char *
carom_write_result (CaromWorking *working, CaromInk ink, mpq_srcptr value)
{
  const CaromShown shown = carom_show_number (value);
  const char *result = carom_write_shown (working, ink, shown);

  return carom_shown_is_fraction (shown)
             ? carom_write (working, "%s ≈\u00a0%s", result, carom_show_rounded (value).text)
             : result;
}

const char *
carom_write_product (CaromWorking *working, mpq_srcptr a, CaromInk a_ink, mpq_srcptr b,
                     CaromInk b_ink)
{
  const char *first = carom_write_operand (working, a_ink, a);
  const char *second = carom_write_operand (working, b_ink, b);
  const gboolean is_short =
      g_utf8_strlen (first, -1) + g_utf8_strlen (second, -1) <= LONGEST_UNBROKEN_PRODUCT;

  return carom_write (working, "%s%s×\u00a0%s", first, is_short ? "\u00a0" : " ", second);
}

const char *
carom_write_difference (CaromWorking *working, CaromInk ink, const char *name, const char *symbols,
                        mpq_srcptr a, mpq_srcptr b)
{
  g_auto (CaromRational) difference;

  mpq_init (difference);
  mpq_sub (difference, a, b);

  return carom_write (
      working, "%s = %s =\u00a0%s − %s %s", carom_write_inked (working, ink, name), symbols,
      carom_show_number (a).is_exact ? carom_write_number (working, CAROM_INK_PLAIN, a)
                                     : carom_write_operand (working, CAROM_INK_PLAIN, a),
      carom_write_operand (working, CAROM_INK_PLAIN, b),
      carom_write_result (working, ink, difference));
}

const char *
carom_write_legs (CaromWorking *working, const CaromFigure *figure, guint from, guint to,
                  const char *suffix, const CaromInk inks[2])
{
  const char *letters = figure->type->points;
  const char *legs[2];

  for (guint axis = 0; axis < 2; axis++)
    {
      const char name = "xy"[axis];

      legs[axis] = carom_write_difference (
          working, inks[axis], carom_write (working, "d%c%s", name, suffix),
          carom_write (working, "%c%c − %c%c", letters[to], name, letters[from], name),
          figure->values[2 * to + axis], figure->values[2 * from + axis]);
    }
  return carom_write (working, "%s\n%s", legs[0], legs[1]);
}

const char *
carom_write_sign (CaromWorking *working, int sign)
{
  return carom_write_inked (working, carom_sign_get_ink (sign), carom_sign_get_number (sign));
}
