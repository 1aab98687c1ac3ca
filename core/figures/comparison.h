/* What a machine gets for a figure, beside the exact answer. */

#pragma once

#include "core/figures/figure.h"
#include "core/geometry/machine.h"

/* How machines work out a figure's result, which its findings have exactly. */
struct _CaromMachineModel
{
  CaromAnswer (*run) (const CaromFigure *figure, CaromMachine machine);
  gboolean keeps_only_sign;

  /* Optional. FALSE if there is no grid to show. */
  gboolean (*find_rounding_grid) (CaromRoundingGrid *grid, const CaromFigure *figure);
};

typedef struct
{
  char *value;
  char *remark; /* After a sign for right, rounded or wrong. */
  gboolean is_wrong;
  gboolean is_exact;
} CaromComparison;

gboolean carom_figure_has_machines (const CaromFigure *figure);

/* Not merely rounded: there is no answer where there should be one, or its sign is another. */
gboolean carom_answer_is_wrong (CaromAnswer answer, const CaromMachineModel *model,
                                const CaromFindings *exact);

char *carom_figure_format_exact (const CaromFigure *figure);
CaromComparison carom_figure_compare (const CaromFigure *figure, CaromMachine machine);

/* Sentences that set the figure's result beside each machine's other one. NULL if all agree. */
char *carom_figure_describe_disagreement (const CaromFigure *figure);

static inline void
carom_comparison_clear (CaromComparison *comparison)
{
  g_clear_pointer (&comparison->value, g_free);
  g_clear_pointer (&comparison->remark, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromComparison, carom_comparison_clear)
