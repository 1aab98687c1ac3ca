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
  mpq_sub (held, held, exact);
  mpq_abs (held, held);

  g_autofree char *error = carom_number_to_brief (held);

  if (comparison.is_wrong)
    comparison.remark = g_strdup (_ ("✖ the wrong sign"));
  else if (mpq_sgn (held) == 0)
    comparison.remark = g_strdup (_ ("✓ exact"));
  else
    comparison.remark =
        g_strdup_printf (figure->kind == CAROM_FIGURE_LOR ? _ ("✓ the right sign, though off by %s")
                                                          : _ ("▲ off by %s"),
                         error);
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
    comparison = (CaromComparison){ g_strdup (_ ("undefined")),
                                    g_strdup (is_defined ? _ ("✖ it divides by zero")
                                                         : _ ("✓ it divides by zero too")),
                                    is_defined };
  else
    comparison = (CaromComparison){ g_strdup (_ ("overflow")),
                                    g_strdup (machine == CAROM_MACHINE_FIXED
                                                  ? _ ("✖ a number reaches 524,288")
                                                  : _ ("✖ a number is too large")),
                                    TRUE };

  return comparison;
}
