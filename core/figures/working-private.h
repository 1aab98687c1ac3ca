/* The words and terms from which each figure's working is written. What these return lives as long
 * as the working. */

#pragma once

#include "core/figures/working.h"

CaromWorking *carom_working_new_blank (void);

/* Each × and ÷ becomes the sign that the user's schools write. */
const char *carom_write (CaromWorking *working, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *carom_write_inked (CaromWorking *working, CaromInk ink, const char *text);
const char *carom_write_number (CaromWorking *working, CaromInk ink, mpq_srcptr value);

/* In brackets, unless it is a plain decimal of 0 or more. */
const char *carom_write_operand (CaromWorking *working, CaromInk ink, mpq_srcptr value);

/* With "=" or "≈" before it. */
const char *carom_write_shown (CaromWorking *working, CaromInk ink, CaromShown shown);

/* The same, with a decimal after a fraction. Lines break only before those signs. */
const char *carom_write_result (CaromWorking *working, CaromInk ink, mpq_srcptr value);

const char *carom_write_product (CaromWorking *working, mpq_srcptr a, CaromInk a_ink, mpq_srcptr b,
                                 CaromInk b_ink);

/* "name = symbols = a − b = difference" */
const char *carom_write_difference (CaromWorking *working, CaromInk ink, const char *name,
                                    const char *symbols, mpq_srcptr a, mpq_srcptr b);

/* The two lines that give dx and dy from one point to another, with @suffix on their names. */
const char *carom_write_legs (CaromWorking *working, const CaromFigure *figure, guint from,
                              guint to, const char *suffix, const CaromInk inks[2]);

const char *carom_write_sign (CaromWorking *working, int sign);

void carom_working_add_step (CaromWorking *working, const char *title, const char *formula);

/* Says that the short cut with this @rule gives another verdict than the true one, and why. */
void carom_working_fault_short_cut (CaromWorking *working, const char *rule, const char *reason);

/* Adds the figure's sign steps. */
void carom_work_signs (CaromWorking *working, const CaromFigure *figure);

/* Whether a point with this LOR, which is not 0, is drawn to the traveller's left. */
static inline gboolean
carom_working_is_left (const CaromWorking *working, int sign)
{
  return (sign > 0) != working->has_y_up;
}
