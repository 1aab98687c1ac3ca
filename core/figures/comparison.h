/* What a machine gets for LOR or MAP, beside the exact answer. */

#pragma once

#include "core/geometry/figure.h"
#include "core/geometry/machine.h"

typedef struct
{
  char *value;
  char *remark;      /* After a sign for right, rounded or wrong. */
  gboolean is_wrong; /* Not merely rounded: there is no answer, or LOR has another sign. */
} CaromComparison;

gboolean carom_figure_has_machines (const CaromFigure *figure);

char *carom_figure_format_exact (const CaromFigure *figure);
CaromComparison carom_figure_compare (const CaromFigure *figure, CaromMachine machine);

static inline void
carom_comparison_clear (CaromComparison *comparison)
{
  g_clear_pointer (&comparison->value, g_free);
  g_clear_pointer (&comparison->remark, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromComparison, carom_comparison_clear)
