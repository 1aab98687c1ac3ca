#include "core/figures/comparison.h"

#include "core/geometry/scratch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define POINT(index) carom_figure_get_point (figure, index)

gboolean
carom_figure_has_machines (const CaromFigure *figure)
{
  return figure->kind == CAROM_FIGURE_LOR || figure->kind == CAROM_FIGURE_MAP;
}

/* MAP's value or LOR's determinant. FALSE if it is undefined. */
static gboolean
find_exact (const CaromFigure *figure, mpq_ptr exact)
{
  if (figure->kind == CAROM_FIGURE_LOR)
    {
      g_auto (CaromLor) lor;

      carom_lor_init (&lor, POINT (0), POINT (1), POINT (2));
      mpq_set (exact, lor.determinant);
      return TRUE;
    }

  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, carom_figure_get_map_input (figure));
  mpq_set (exact, mapping.value);
  return mapping.is_defined;
}

char *
carom_figure_format_exact (const CaromFigure *figure)
{
  g_auto (CaromRational) exact;

  mpq_init (exact);

  return find_exact (figure, exact) ? carom_number_to_brief (exact) : g_strdup (_ ("undefined"));
}

static CaromComparison
compare_value (const CaromFigure *figure, double value, mpq_srcptr exact)
{
  /* With all the digits that tell it from its neighbours. */
  CaromComparison comparison = { g_strdup_printf ("%s%.17g", value < 0 ? "−" : "", fabs (value)) };
  g_auto (CaromRational) held;

  mpq_init (held);
  mpq_set_d (held, value);
  comparison.is_wrong = figure->kind == CAROM_FIGURE_LOR && mpq_sgn (held) != mpq_sgn (exact);
  if (comparison.is_wrong)
    comparison.remark = _ ("the wrong sign");
  else if (mpq_equal (held, exact))
    comparison.remark = _ ("exact");
  else
    comparison.remark =
        figure->kind == CAROM_FIGURE_LOR ? _ ("rounded, but the right sign") : _ ("rounded");
  return comparison;
}

CaromComparison
carom_figure_compare (const CaromFigure *figure, CaromMachine machine)
{
  const CaromAnswer answer = figure->kind == CAROM_FIGURE_LOR
                                 ? carom_machine_lor (machine, POINT (0), POINT (1), POINT (2))
                                 : carom_machine_map (machine, carom_figure_get_map_input (figure));
  CaromComparison comparison;
  g_auto (CaromRational) exact;

  mpq_init (exact);

  const gboolean is_defined = find_exact (figure, exact);

  if (answer.kind == CAROM_ANSWER_VALUE)
    comparison = compare_value (figure, answer.value, exact);
  else if (answer.kind == CAROM_ANSWER_UNDEFINED)
    comparison =
        (CaromComparison){ g_strdup (_ ("undefined")), _ ("it divides by zero"), is_defined };
  else
    comparison = (CaromComparison){ g_strdup (_ ("overflow")),
                                    machine == CAROM_MACHINE_FIXED ? _ ("a number reaches 524,288")
                                                                   : _ ("a number is too large"),
                                    TRUE };

  return comparison;
}
