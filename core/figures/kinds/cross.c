/* What the segments AB and CD share. */

#include "core/figures/kinds/kind.h"
#include "core/figures/kinds/reasons.h"

enum
{
  A,
  B,
  C,
  D,
};

static const CaromPreset presets[] = {
  { N_ ("Crossing"), "2 6 8 3 4 2 6 7" },
  { N_ ("Apart"), "2 6 8 3 7 5 9 8" },
  { N_ ("Parallel"), "2 6 8 3 4 7 10 4" },
  { N_ ("An End on the Other Segment"), "2 6 8 3 4 2 6 4" },
  { N_ ("Overlapping"), "2 6 8 3 4 5 10 2" },
  { N_ ("End to End, in Line"), "2 6 8 3 8 3 10 2" },
  { N_ ("In Line, With a Gap"), "2 6 6 4 8 3 12 1" },
  { N_ ("A Segment of No Length"), "2 6 8 3 4 5 4 5" },
  { NULL },
};

static const CaromSignStep signs[] = {
  { 1, A, B, C, CAROM_INK_FIRST },
  { 2, A, B, D, CAROM_INK_FIRST },
  { 3, C, D, A, CAROM_INK_SECOND },
  { 4, C, D, B, CAROM_INK_SECOND },
};

static gboolean
is_article_wrong (const CaromCrossing *crossing)
{
  return crossing->article == (crossing->meeting == CAROM_MEETING_APART);
}

static const char *
write_end (CaromWorking *w, const CaromCrossing *crossing, guint end)
{
  g_autofree char *place =
      carom_describe_place ((CaromVertex){ crossing->x[end], crossing->y[end] });

  return carom_write_inked (w, CAROM_INK_THIRD, place);
}

static gboolean
is_all_zero (const CaromCrossing *crossing)
{
  return (crossing->signs[0] | crossing->signs[1] | crossing->signs[2] | crossing->signs[3]) == 0;
}

static const char *
write_verdict (CaromWorking *w, const CaromCrossing *crossing)
{
  switch (crossing->meeting)
    {
    case CAROM_MEETING_CROSS:
      return carom_write (w,
                          _ ("They cross at %s: each has its ends on opposite sides of the other."),
                          write_end (w, crossing, 0));
    case CAROM_MEETING_TOUCH:
      return carom_write (w, _ ("They touch at %s, which is the end of a segment."),
                          write_end (w, crossing, 0));
    case CAROM_MEETING_OVERLAP:
      return carom_write (w, _ ("They overlap, and share the stretch from %s to %s."),
                          write_end (w, crossing, 0), write_end (w, crossing, 1));
    default:
      return is_all_zero (crossing)
                 ? _ ("They are apart: on one line, but with a gap between them.")
                 : _ ("They are apart: one lies wholly to one side of the other’s line.");
    }
}

static void
work (CaromWorking *w, const CaromFigure *figure)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, POINT (A), POINT (B), POINT (C), POINT (D));
  carom_work_signs (w, figure);

  w->verdict = write_verdict (w, &crossing);
  if (is_article_wrong (&crossing))
    carom_working_fault_short_cut (
        w, _ ("each pair of signs differs"),
        _ ("It says that they are apart, since on one line all four signs are 0."));
}

static void
study (CaromFindings *findings, const CaromFigure *figure)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, POINT (A), POINT (B), POINT (C), POINT (D));
  findings->verdict = (int) crossing.meeting;
  carom_findings_note (findings, crossing.meeting == CAROM_MEETING_APART, "apart");
  carom_findings_note (findings, crossing.meeting == CAROM_MEETING_CROSS, "cross");
  carom_findings_note (findings, crossing.meeting == CAROM_MEETING_TOUCH, "touch");
  carom_findings_note (findings, crossing.meeting == CAROM_MEETING_OVERLAP, "overlap");
  carom_findings_note (findings, is_article_wrong (&crossing), "article-wrong");

  carom_report_word (findings, "result", carom_meeting_get_name (crossing.meeting));
  carom_report_signs (findings, "signs", crossing.signs, G_N_ELEMENTS (crossing.signs));
  carom_report_word (findings, "article", crossing.article ? "true" : "false");
  if (crossing.meeting == CAROM_MEETING_OVERLAP)
    {
      carom_report_fraction (findings, "x1", crossing.x[0]);
      carom_report_fraction (findings, "y1", crossing.y[0]);
      carom_report_fraction (findings, "x2", crossing.x[1]);
      carom_report_fraction (findings, "y2", crossing.y[1]);
    }
  else if (crossing.meeting != CAROM_MEETING_APART)
    {
      carom_report_fraction (findings, "x", crossing.x[0]);
      carom_report_fraction (findings, "y", crossing.y[0]);
    }
}

static const CaromFigureQuestion question = {
  .text = N_ ("How do the segments meet?"),
  .judge = carom_judge_verdict,
  .options = { { N_ ("Apart"), CAROM_MEETING_APART },
               { N_ ("Cross"), CAROM_MEETING_CROSS },
               { N_ ("Touch"), CAROM_MEETING_TOUCH },
               { N_ ("Overlap"), CAROM_MEETING_OVERLAP } },
};

static CaromResult
solve (const CaromFigure *figure)
{
  g_auto (CaromCrossing) crossing;

  carom_crossing_init (&crossing, POINT (A), POINT (B), POINT (C), POINT (D));
  return (CaromResult){ TRUE, { crossing.meeting != CAROM_MEETING_APART } };
}

static const CaromFigureTest test = {
  .returns = CAROM_RESULT_TRUTH,
  .task = N_ ("Return true if AB and CD share a point."),
  .solve = solve,
  .repair = { "cross-article", N_ ("Repair “Each Pair of Signs Differs”") },
};

const CaromFigureType carom_figure_type_cross = {
  .name = "cross",
  .title = N_ ("Crossing"),
  .purpose = N_ ("Do AB and CD meet? Four left-or-right tests decide. Drag an end."),
  .points = "ABCD",
  .n_values = 8,
  .values = { "ax", "ay", "bx", "by", "cx", "cy", "dx", "dy" },
  .presets = presets,
  .question = &question,
  .test = &test,
  .work = work,
  .study = study,
  .reasons = carom_cross_reasons,
  .lines = "ABCD",
  .signs = signs,
  .n_signs = G_N_ELEMENTS (signs),
  .offers_random_points = TRUE,
};
