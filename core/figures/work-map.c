#include "core/figures/working-private.h"

#include <glib/gi18n-lib.h>

static const char *
name_case (const CaromMapping *mapping)
{
  if (mpq_sgn (mapping->range) == 0)
    return _ ("The output range is empty, so every x₂ gives that.");
  if (mpq_sgn (mapping->share) < 0)
    return _ ("It lies before the start of its range, so MAP extrapolates.");
  if (mpq_cmp_ui (mapping->share, 1, 1) > 0)
    return _ ("It lies beyond the end of its range, so MAP extrapolates.");
  if (mpq_sgn (mapping->whole) != mpq_sgn (mapping->range))
    return _ ("One range is reversed, so y₂ falls as x₂ rises.");
  return _ ("Each is the same share of the way along its range.");
}

void
carom_work_map (CaromWorking *w, const CaromFigure *figure)
{
  const CaromMapInput in = carom_figure_get_map_input (figure);
  g_auto (CaromMapping) mapping;

  carom_mapping_init (&mapping, in);
  carom_working_add_step (
      w, _ ("How far along is x₂?"),
      carom_write_difference (w, CAROM_INK_THIRD, _ ("part"), "x₂ − x₁", in.x2, in.x1));
  carom_working_add_step (
      w, _ ("How long is the input range?"),
      carom_write_difference (w, CAROM_INK_FIRST, _ ("whole"), "x₃ − x₁", in.x3, in.x1));
  carom_working_add_step (w, _ ("What share of the way is that?"),
                          carom_write (w, _ ("share = part ÷ whole = %s ÷ %s %s"),
                                       carom_write_number (w, CAROM_INK_THIRD, mapping.part),
                                       carom_write_operand (w, CAROM_INK_FIRST, mapping.whole),
                                       mapping.is_defined
                                           ? carom_write_result (w, CAROM_INK_PLAIN, mapping.share)
                                           : _ ("has no value")));
  if (!mapping.is_defined)
    {
      w->verdict =
          _ ("Undefined. The input range is empty, since x₁ = x₃, so MAP would divide by zero.");
      return;
    }

  carom_working_add_step (
      w, _ ("How long is the output range?"),
      carom_write_difference (w, CAROM_INK_SECOND, _ ("range"), "y₃ − y₁", in.y3, in.y1));
  carom_working_add_step (w, _ ("Go the same share along it"),
                          carom_write (w, _ ("y₂ = share × range + y₁\n= %s × %s + %s %s"),
                                       carom_write_operand (w, CAROM_INK_PLAIN, mapping.share),
                                       carom_write_operand (w, CAROM_INK_SECOND, mapping.range),
                                       carom_write_operand (w, CAROM_INK_PLAIN, in.y1),
                                       carom_write_result (w, CAROM_INK_THIRD, mapping.value)));
  w->verdict =
      carom_write (w, _ ("%s maps to %s. %s"), carom_write_number (w, CAROM_INK_THIRD, in.x2),
                   carom_write_number (w, CAROM_INK_THIRD, mapping.value), name_case (&mapping));
}
