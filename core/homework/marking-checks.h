/* What a teacher should know about a class's scripts beyond their marks. */

#pragma once

#include "core/homework/marking.h"

void carom_marking_add_notice (CaromMarking *marking, const char *file, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Drops exact copies, and gives notice of them, of second tries, of odd codes and of answers that
 * are alike. The scripts are in order. */
void carom_marking_check (CaromMarking *marking);
