/* The words and terms from which each figure's working is written. What these return lives as long
 * as the working. */

#pragma once

#include "core/figures/working.h"

CaromWorking *carom_working_new_blank (void);

const char *carom_write (CaromWorking *working, const char *format, ...) G_GNUC_PRINTF (2, 3);
const char *carom_write_inked (CaromWorking *working, CaromInk ink, const char *text);
const char *carom_write_number (CaromWorking *working, CaromInk ink, mpq_srcptr value);

/* In brackets, unless it is a plain decimal of 0 or more. */
const char *carom_write_operand (CaromWorking *working, CaromInk ink, mpq_srcptr value);

/* With "=" or "≈" before it. Lines break before these, and not within them. */
const char *carom_write_result (CaromWorking *working, CaromInk ink, mpq_srcptr value);
const char *carom_write_real_result (CaromWorking *working, CaromInk ink, double value,
                                     gboolean is_exact);

/* "name = symbols = a − b = difference" */
const char *carom_write_difference (CaromWorking *working, CaromInk ink, const char *name,
                                    const char *symbols, mpq_srcptr a, mpq_srcptr b);

/* The two lines that give dx and dy from one point to another, with @suffix on their names. */
const char *carom_write_legs (CaromWorking *working, const CaromFigure *figure, guint from,
                              guint to, const char *suffix, const CaromInk inks[2]);

const char *carom_write_sign (CaromWorking *working, int sign);

void carom_working_add_step (CaromWorking *working, const char *title, const char *formula);

void carom_work_map (CaromWorking *working, const CaromFigure *figure);
void carom_work_lor (CaromWorking *working, const CaromFigure *figure);
void carom_work_heading (CaromWorking *working, const CaromFigure *figure);
void carom_work_offset (CaromWorking *working, const CaromFigure *figure);
void carom_work_cone (CaromWorking *working, const CaromFigure *figure);
void carom_work_triangle (CaromWorking *working, const CaromFigure *figure);
void carom_work_cross (CaromWorking *working, const CaromFigure *figure);

/* Adds a step that works out one LOR, of the third point against the line through the first two. */
void carom_work_sign (CaromWorking *working, const CaromFigure *figure, guint a, guint b, guint p,
                      CaromInk ink);
