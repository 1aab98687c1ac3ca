#include "ui/paint/table-picture.h"

#include "core/bounce/rule-private.h"

#include <glib/gi18n-lib.h>

CaromTableLight
carom_table_light_new (const CaromReading *reading)
{
  if (reading == NULL || !reading->move.looked_up || reading->is_preview || reading->hides_cell)
    return (CaromTableLight){ 0 };

  if (reading->custom_setup != NULL)
    return (CaromTableLight){ reading->column, 1U << reading->mask, reading->has_cell };

  return (CaromTableLight){ reading->move.from,
                            reading->n_probes == CAROM_N_PROBES ? 1U << reading->mask : 0,
                            reading->has_cell, reading->has_cell && reading->hides_turn };
}

gboolean
carom_table_light_equal (CaromTableLight a, CaromTableLight b)
{
  return a.column == b.column && a.row == b.row && a.has_cell == b.has_cell &&
         a.is_covered == b.is_covered;
}

gboolean
carom_table_light_is_on (CaromTableLight light, CaromCell cell)
{
  return light.has_cell && light.row >> cell.mask & 1 && light.column == cell.from;
}

gboolean
carom_table_picture_covers (const CaromTablePicture *picture, CaromCell cell)
{
  return picture->light.is_covered && carom_table_light_is_on (picture->light, cell);
}

CaromMarks
carom_table_picture_get_marks (const CaromTablePicture *picture, CaromCell cell)
{
  const CaromMarks hidden = picture->hides_answers ? CAROM_MARK_NOT_MIRROR | CAROM_MARK_CHANGED : 0;

  return picture->hides_warnings ? 0 : carom_report_get_marks (&picture->report, cell) & ~hidden;
}

static char *
describe_by_probes (const CaromTableReport *report, CaromCell cell)
{
  const CaromDirection to = carom_report_get_entry (report, cell);
  GString *text = g_string_new (NULL);

  for (guint probe = 0; probe < CAROM_N_PROBES; probe++)
    if (carom_mask_has_probe (cell.mask, probe))
      g_string_append_printf (text, _ ("Probe p%u is on a wall. "), probe + 1);
  g_string_append_printf (text, "%s → %s", carom_direction_get_label (cell.from),
                          to == CAROM_DIRECTION_NONE ? _ ("no rule")
                                                     : carom_direction_get_label (to));
  return g_string_free (text, FALSE);
}

char *
carom_table_picture_describe (const CaromTablePicture *picture, CaromCell cell)
{
  if (carom_table_picture_covers (picture, cell))
    return g_strdup (_ ("This cell is hidden until you have answered."));
  if (picture->hides_masks)
    return describe_by_probes (&picture->report, cell);
  return carom_report_describe (&picture->report, cell,
                                carom_table_picture_get_marks (picture, cell));
}

gboolean
carom_table_pictures_look_alike (const CaromTablePicture *a, const CaromTablePicture *b)
{
  /* Counts and warnings follow from the uses and the fates, which change often. */
  return a->hides_warnings && b->hides_warnings && !a->shows_counts && !b->shows_counts &&
         a->hides_masks == b->hides_masks && a->hides_focus == b->hides_focus &&
         carom_cell_equal (a->focus, b->focus) && carom_table_light_equal (a->light, b->light) &&
         carom_table_equal (&a->report.table, &b->report.table);
}
