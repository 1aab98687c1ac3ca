#include "core/bounce/edit/cell-marks.h"

#include "core/base/text.h"

#include <glib/gi18n-lib.h>

CaromDirection
carom_report_get_entry (const CaromTableReport *report, CaromCell cell)
{
  return carom_table_get (&report->table, cell.mask, cell.from);
}

static CaromDirection
get_printed_entry (const CaromTableReport *report, CaromCell cell)
{
  const CaromTable printed = carom_table_printed (report->table.ways);

  return carom_table_get (&printed, cell.mask, cell.from);
}

static guint
count_blame (const CaromTableReport *report, CaromCell cell)
{
  return report->fates != NULL ? carom_fates_count_blame (report->fates, CAROM_ALL_DIRECTIONS, cell)
                               : 0;
}

static gboolean
is_used (const CaromTableReport *report, CaromCell cell)
{
  return report->uses.counts[cell.mask][cell.from - 1] > 0;
}

/* The fates cover starts on free pixels, so a ball placed in a wall may use a cell that they miss.
 */
static gboolean
is_needed (const CaromTableReport *report, CaromCell cell)
{
  return carom_report_get_entry (report, cell) == CAROM_DIRECTION_NONE &&
         (is_used (report, cell) || count_blame (report, cell) > 0);
}

CaromMarks
carom_report_get_marks (const CaromTableReport *report, CaromCell cell)
{
  const CaromDirection to = carom_report_get_entry (report, cell);
  CaromMarks marks = 0;

  if (is_needed (report, cell))
    marks |= CAROM_MARK_NEEDED;
  if (!report->has_program && carom_mask_blocks (cell.mask, to))
    marks |= CAROM_MARK_INTO_WALL;
  if (!report->has_program && to != CAROM_DIRECTION_NONE && to != carom_cell_get_mirror (cell))
    marks |= CAROM_MARK_NOT_MIRROR;
  if (to != get_printed_entry (report, cell))
    marks |= CAROM_MARK_CHANGED;
  if (report->fates != NULL && !carom_fates_reach (report->fates, cell) && !is_used (report, cell))
    marks |= CAROM_MARK_UNREACHABLE;
  return marks;
}

guint16
carom_report_find_gaps (const CaromTableReport *report)
{
  guint16 rows = 0;

  for (guint mask = 0; mask < CAROM_N_MASKS; mask++)
    for (int column = 1; column <= (int) report->table.ways; column++)
      {
        const CaromCell cell = { mask, carom_direction_from_number (column, report->table.ways) };

        if (is_needed (report, cell))
          rows |= 1U << mask;
      }
  return rows;
}

static char *
explain_need (guint n_starts)
{
  g_autofree char *count = carom_text_from_count (n_starts);

  if (n_starts == 0)
    return g_strdup (_ ("It is empty, and a ball has stopped here."));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "It is empty, so %s possible start stops here.",
                                       "It is empty, so %s possible starts stop here.", n_starts),
                          count);
}

char *
carom_report_explain (const CaromTableReport *report, CaromCell cell, CaromMarks mark)
{
  const CaromDirection printed = get_printed_entry (report, cell);

  switch (mark)
    {
    case CAROM_MARK_NEEDED:
      return explain_need (count_blame (report, cell));
    case CAROM_MARK_INTO_WALL:
      return g_strdup (_ ("It points into the wall."));
    case CAROM_MARK_NOT_MIRROR:
      return g_strdup_printf (_ ("A mirror bounce would go %s."),
                              carom_direction_get_label (carom_cell_get_mirror (cell)));
    case CAROM_MARK_CHANGED:
      if (printed == CAROM_DIRECTION_NONE)
        return g_strdup (_ ("The original table has no rule here."));
      return g_strdup_printf (_ ("The original table has %s."),
                              carom_direction_get_label (printed));
    default:
      return g_strdup (_ ("No ball in this maze can reach it."));
    }
}

char *
carom_report_name_cell (const CaromTableReport *report, CaromCell cell)
{
  const CaromDirection to = carom_report_get_entry (report, cell);

  return g_strdup_printf (_ ("Mask %u: %s → %s"), cell.mask, carom_direction_get_label (cell.from),
                          to == CAROM_DIRECTION_NONE ? _ ("no rule")
                                                     : carom_direction_get_label (to));
}

char *
carom_report_describe_uses (const CaromTableReport *report, CaromCell cell)
{
  const guint64 n_uses = report->uses.counts[cell.mask][cell.from - 1];
  g_autofree char *count = carom_text_from_count (n_uses);

  if (n_uses == 0)
    return g_strdup (_ ("Not used so far"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Used %s time", "Used %s times", n_uses),
                          count);
}

char *
carom_report_describe (const CaromTableReport *report, CaromCell cell, CaromMarks marks)
{
  g_autofree char *name = carom_report_name_cell (report, cell);
  g_autofree char *uses = carom_report_describe_uses (report, cell);
  GString *text = g_string_new (name);

  for (CaromMarks mark = 1; mark <= marks; mark <<= 1)
    if (marks & mark)
      {
        g_autofree char *reason = carom_report_explain (report, cell, mark);
        g_string_append_printf (text, "\n%s", reason);
      }
  g_string_append_printf (text, "\n%s", uses);
  return g_string_free (text, FALSE);
}
