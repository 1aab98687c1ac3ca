/* The warnings and remarks that are shown on a bounce table's cell, each with its reason. */

#pragma once

#include "core/bounce/fates.h"
#include "core/bounce/state.h"

/* The gravest first. */
typedef enum
{
  CAROM_MARK_NEEDED = 1 << 0, /* It is empty, and balls stop for want of it. */
  CAROM_MARK_INTO_WALL = 1 << 1,
  CAROM_MARK_NOT_MIRROR = 1 << 2,
  CAROM_MARK_CHANGED = 1 << 3, /* From the printed table. */
  CAROM_MARK_UNREACHABLE = 1 << 4,
} CaromMarks;

#define CAROM_N_MARKS 5

/* A table with all that is known of its use. */
typedef struct
{
  CaromTable table;
  CaromCellUses uses;
  const CaromFates *fates; /* NULL while unknown. */
  gboolean has_program;    /* A row then need not stand for the four probes' picture. */
} CaromTableReport;

CaromDirection carom_report_get_entry (const CaromTableReport *report, CaromCell cell);
CaromMarks carom_report_get_marks (const CaromTableReport *report, CaromCell cell);

/* The rows that have a needed cell. Bit n stands for mask n. */
guint16 carom_report_find_gaps (const CaromTableReport *report);

/* The reason for one of the cell's marks, in a short sentence. */
char *carom_report_explain (const CaromTableReport *report, CaromCell cell, CaromMarks mark);

/* Such as "Mask 9: right-down → right-up". */
char *carom_report_name_cell (const CaromTableReport *report, CaromCell cell);
char *carom_report_describe_uses (const CaromTableReport *report, CaromCell cell);

/* The name, the reasons for @marks and the uses, a line each. */
char *carom_report_describe (const CaromTableReport *report, CaromCell cell, CaromMarks marks);
