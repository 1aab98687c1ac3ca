/* Whether P is in the sweep from the ray OA to the ray OB. */

#include "core/figures/kinds/heading.h"
#include "core/figures/kinds/kind.h"

enum
{
  O,
  A,
  B,
  P,
};

static const CaromPreset presets[] = {
  { N_ ("Inside"), "4 5 10 2 10 8 9 5" },
  { N_ ("Behind O"), "4 5 10 2 10 8 0 5" },
  { N_ ("On a Ray"), "4 5 10 2 10 8 8 3" },
  { N_ ("On a Ray’s Line, but Behind"), "4 5 10 2 10 8 0 7" },
  { N_ ("Exactly 180°"), "5 4 10 4 1 4 6 7" },
  { N_ ("Wider Than 180°"), "4 5 10 8 10 2 4 1" },
  { N_ ("No Width"), "4 5 8 3 10 2 8 6" },
  { N_ ("An Arm of No Length"), "4 5 4 5 10 8 9 5" },
  { NULL },
};

static const CaromSignStep signs[] = {
  { 2, O, A, P, CAROM_INK_FIRST },
  { 3, O, B, P, CAROM_INK_SECOND },
};

static const char *
name_width (CaromWorking *w, CaromConeWidth width)
{
  const char *half = carom_write_turn (w, 0.5);

  switch (width)
    {
    case CAROM_CONE_ARMLESS:
      return _ ("An arm has no length.");
    case CAROM_CONE_SHUT:
      return _ ("The rays are the same, so the cone has no width.");
    case CAROM_CONE_NARROW:
      return carom_write (w, _ ("Under %s: inside needs −1 against O→A and also +1 against O→B."),
                          half);
    case CAROM_CONE_HALF:
      return carom_write (w, _ ("Exactly %s: the cone is the half-plane that is −1 against O→A."),
                          half);
    default:
      return carom_write (w, _ ("Over %s: inside needs −1 against O→A or else +1 against O→B."),
                          half);
    }
}

static const char *
write_verdict (CaromWorking *w, const CaromFigure *figure, CaromCone cone)
{
  if (cone.region == CAROM_REGION_UNDEFINED)
    return _ ("Undefined. An arm has no length, so it points nowhere.");
  if (cone.region == CAROM_REGION_BOUNDARY)
    return carom_vertex_equal (POINT (O), POINT (P))
               ? _ ("On the boundary: P is at O, the cone’s tip.")
               : _ ("On the boundary: P lies on a ray.");
  if (cone.region == CAROM_REGION_INSIDE)
    return cone.signs[0] == cone.signs[1]
               ? carom_write (w, _ ("Inside: over %s, one of the two tests is enough."),
                              carom_write_turn (w, 0.5))
               : _ ("Inside: the sweep from A to B passes over P.");
  if (cone.width == CAROM_CONE_SHUT)
    return _ ("Outside: a cone of no width holds only its ray.");
  if (cone.signs[0] == 0 || cone.signs[1] == 0)
    return _ ("Outside: a sign is 0, but P is behind O, not on the ray.");
  if (cone.signs[0] != cone.signs[1])
    return _ ("Outside: the signs differ, but the wrong way round.");
  return _ ("Outside: P is on the same side of both arms.");
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  const CaromCone cone = carom_cone_test (POINT (O), POINT (A), POINT (B), POINT (P));

  carom_working_add_step (
      w, w->has_y_up ? _ ("Sweep anticlockwise from A to B") : _ ("Sweep clockwise from A to B"),
      name_width (w, cone.width));
  carom_work_signs (w, figure);
  w->verdict = write_verdict (w, figure, cone);
  if (cone.region == CAROM_REGION_OUTSIDE && cone.signs[0] != cone.signs[1])
    carom_working_fault_short_cut (w, _ ("the signs differ"), _ ("It says that P is inside."));
  else if (cone.region == CAROM_REGION_INSIDE && cone.signs[0] == cone.signs[1])
    carom_working_fault_short_cut (w, _ ("the signs differ"), _ ("It says that P is outside."));
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  const CaromCone cone = carom_cone_test (POINT (O), POINT (A), POINT (B), POINT (P));

  findings->verdict = (int) cone.region;
  carom_findings_note (findings, cone.region == CAROM_REGION_INSIDE, "inside");
  carom_findings_note (findings, cone.region == CAROM_REGION_BOUNDARY, "boundary");
  carom_findings_note (findings, cone.region == CAROM_REGION_OUTSIDE, "outside");
  carom_findings_note (findings, cone.region == CAROM_REGION_UNDEFINED, "undefined");
  carom_findings_note (findings, cone.width == CAROM_CONE_WIDE, "wide");
  carom_findings_note (findings, cone.signs[0] != cone.signs[1], "signs-differ");

  carom_report_word (findings, "result", carom_region_get_name (cone.region));
  carom_report_signs (findings, "signs", cone.signs, G_N_ELEMENTS (cone.signs));
}

static CaromResult
solve (const CaromFigure *figure)
{
  const CaromRegion region = carom_cone_test (POINT (O), POINT (A), POINT (B), POINT (P)).region;

  return (CaromResult){ region != CAROM_REGION_UNDEFINED, { region != CAROM_REGION_OUTSIDE } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_TRUTH,
  .task = N_ ("Return true if P is in the cone or on its edge."),
  .solve = solve,
  .repair = { "cone-signs-differ", N_ ("Repair “The Signs Differ”") },
};

const CaromFigureType carom_figure_type_cone = {
  .name = "cone",
  .title = N_ ("Cone"),
  .purpose = N_ ("Can a guard at O see P? Two left-or-right tests decide. Drag P."),
  .points = "OABP",
  .n_values = 8,
  .values = { "ox", "oy", "ax", "ay", "bx", "by", "px", "py" },
  .presets = presets,
  .question = &carom_region_question,
  .test = &test,
  .work = work,
  .study = study,
  .lines = "OAOB",
  .signs = signs,
  .n_signs = G_N_ELEMENTS (signs),
  .offers_differing_signs = TRUE,
};
