/* Each special case is what its title says, in the words that the user reads. */

#include "core/figures/comparison.h"
#include "core/figures/presets.h"
#include "core/figures/working.h"
#include "tests/support/harness.h"

#include <math.h>

#define MAX_PRESETS 9

/* A part of each preset's verdict. One that begins with "!" has a short cut that fails. */
static const char *const verdicts[CAROM_N_FIGURES][MAX_PRESETS] = {
  { "25 maps to 77.", "11. It lies beyond", "4.5. It lies before", "9. One range is reversed",
    "Undefined.", "6. The output range is empty", "1 maps to 1." },
  { "+1: travelling from A to B, you have P on your left",
    "−1: travelling from A to B, you have P on your right", "exactly on the line",
    "exactly on the line", "A and B are one point", "exactly on the line", "exactly on the line",
    "+1", "−1: travelling from A to B, you have P on your right" },
  { "about 36.87°, measured clockwise",
    "is 0°, measured clockwise from the x axis. That is straight to the right", "is 135°",
    "270°, measured clockwise from the x axis. That is straight up", "about 354.29°",
    "Undefined." },
  { "90° clockwise and go 4 to reach Q. OQ is perpendicular", "90° anticlockwise", "30° clockwise",
    "straight behind", "Q stays at O", "Undefined." },
  { "Inside:", "!the wrong way round", "P lies on a ray", "!behind O",
    "Inside:", "!one of the two tests is enough", "no width", "Undefined." },
  { "+1, as A, B, C run anticlockwise", "−1, as A, B, C run clockwise",
    "Outside:", "!P lies on an edge", "!P is a corner", "P lies on it", "!P is not on it" },
  { "cross at (5, 4.5)", "to one side", "to one side", "touch at (6, 4)", "!from (4, 5) to (8, 3)",
    "!touch at (8, 3)", "with a gap", "!touch at (4, 5)" },
};

static char *
to_plain (const char *inked)
{
  g_autoptr (GString) text = g_string_new (inked);

  g_string_replace (text, "\u00a0", " ", 0);
  return carom_inked_to_plain (text->str);
}

static void
test_presets (void)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    for (guint i = 0; carom_presets_get (kind)[i].title != NULL; i++)
      {
        const char *expected = verdicts[kind][i];

        g_assert_nonnull (expected);

        g_autoptr (CaromFigure) figure = carom_preset_load (kind, i);
        g_autoptr (CaromWorking) working = carom_working_new (figure, FALSE);
        g_autofree char *verdict = to_plain (working->verdict);

        carom_assert_contains (verdict, carom_test_localize (expected + (*expected == '!')));
        g_assert_cmpint (working->failed_short_cut != NULL, ==, *expected == '!');
      }
}

static char *
write_out (CaromFigureKind kind, const char *values, gboolean has_y_up)
{
  g_autoptr (CaromFigure) figure = carom_figure_parse (kind, values, NULL);
  g_autoptr (CaromWorking) working = carom_working_new (figure, has_y_up);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < working->n_steps; i++)
    g_string_append_printf (text, "%s\n%s\n", working->steps[i].title, working->steps[i].formula);
  g_string_append (text, working->verdict);
  if (working->failed_short_cut != NULL)
    g_string_append_printf (text, "\n%s %s", working->failed_short_cut, working->short_cut_fault);
  return to_plain (text->str);
}

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  gboolean has_y_up;
  const char *values, *part;
} Excerpt;

static const Excerpt excerpts[] = {
  { "legs", CAROM_FIGURE_LOR, FALSE, "-2 6 8 3 4 2",
    "dx₁ = Bx − Ax = 8 − (−2) = 10\ndy₁ = By − Ay = 3 − 6 = −3" },
  { "products", CAROM_FIGURE_LOR, FALSE, "2 6 8 3 4 2", "dy₂ × dx₁ = (−4) × 6 = −24" },
  { "a-tiny-area-is-not-0", CAROM_FIGURE_LOR, FALSE, "0 0 1 1 1e-30 0", "sign(1 × 10⁻³⁰) = +1" },
  { "fraction", CAROM_FIGURE_MAP, FALSE, "0 1 3 0 1", "= (1/3) × 1 + 0 = 1/3 ≈ 0.33" },
  { "a-crossing-has-decimals", CAROM_FIGURE_CROSS, FALSE, "0 0 2 1 0 1 1 0",
    "at (2/3, 1/3) ≈ (0.67, 0.33):" },
  { "almost-a-turn", CAROM_FIGURE_HEADING, FALSE, "0 0 1 -1e-9", "about 359.999999943°" },
  { "far-from-the-origin", CAROM_FIGURE_OFFSET, FALSE, "100000 200000 100003 200004 5 90",
    "≈ 200003" },
  { "negative-atan2", CAROM_FIGURE_HEADING, FALSE, "4 3 1 -1", "atan2(−4, −3) ≈ −126.87°" },
  { "a-turn-is-added", CAROM_FIGURE_HEADING, FALSE, "4 3 1 -1",
    "heading = −126.87° + 360° ≈ 233.13°" },
  { "straight-left-is-positive", CAROM_FIGURE_HEADING, FALSE, "4 3 1 3", "atan2(0, −3) = 180°" },
  { "offset-from-a-negative-atan2", CAROM_FIGURE_OFFSET, FALSE, "4 7 4 2 1 10",
    "atan2(−5, 0) = −90°\nheading = −90° + 360° = 270°" },
  { "the-wrong-verdict-is-named", CAROM_FIGURE_CROSS, FALSE, "2 6 8 3 4 5 10 2",
    "The short cut “each pair of signs differs” fails here. It says that they are apart" },
  { "exact-offset", CAROM_FIGURE_OFFSET, FALSE, "0 0 5 0 4 60", "0° + 60° = 60°" },
  { "exact-cosine", CAROM_FIGURE_HEADING, FALSE, "0 0 4 3", "cos = 4 ÷ 5 = 0.8" },
  { "distance", CAROM_FIGURE_HEADING, FALSE, "0 0 4 -3", "√(4² + (−3)²) = √25 = 5" },
  { "irrational-distance", CAROM_FIGURE_HEADING, FALSE, "0 0 1 1", "√2 ≈ 1.41" },
  { "a-root-is-divided-by", CAROM_FIGURE_HEADING, FALSE, "0 0 1 1", "sin = 1 ÷ √2 ≈ 0.71" },
  { "exact-on-an-axis", CAROM_FIGURE_OFFSET, FALSE, "0.1 0.2 5 0.2 0.1 90",
    "0.2 + 0.1 × sin 90° = 0.3" },
  { "textbook-side", CAROM_FIGURE_LOR, TRUE, "2 6 8 3 4 2",
    "+1: travelling from A to B, you have P on your right" },
  { "textbook-heading", CAROM_FIGURE_HEADING, TRUE, "0 0 0 1",
    "90°, measured anticlockwise from the x axis. That is straight up" },
  { "textbook-offset", CAROM_FIGURE_OFFSET, TRUE, "0 0 1 0 1 -30", "30° clockwise" },
  { "textbook-cone", CAROM_FIGURE_CONE, TRUE, "0 0 1 0 0 1 1 1", "Sweep anticlockwise" },
  { "textbook-triangle", CAROM_FIGURE_TRIANGLE, TRUE, "0 0 9 0 0 9 1 1",
    "−1, as A, B, C run anticlockwise" },
  { "textbook-crossing", CAROM_FIGURE_CROSS, TRUE, "0 0 2 0 1 1 1 -1", "C against A→B: −1, left" },
};

static void
test_excerpt (gconstpointer data)
{
  const Excerpt *excerpt = data;
  g_autofree char *text = write_out (excerpt->kind, excerpt->values, excerpt->has_y_up);

  carom_assert_contains (text, carom_test_localize (excerpt->part));
}

static void
test_atan2_is_that_of_libm (void)
{
  for (int dy = -12; dy <= 12; dy++)
    for (int dx = -12; dx <= 12; dx += dx == -1 && dy == 0 ? 2 : 1)
      {
        g_autofree char *values = g_strdup_printf ("0 0 %d %d", dx, dy);
        g_autofree char *text = write_out (CAROM_FIGURE_HEADING, values, FALSE);
        const double radians = atan2 (dy, dx);
        const double degrees = radians * 180 / G_PI;
        g_autofree char *in_degrees = g_strdup_printf (" %s\n", carom_show_degrees (degrees).text);
        g_autofree char *heading = g_strdup_printf (
            " %s, measured", carom_show_degrees (dy < 0 ? degrees + 360 : degrees).text);

        carom_assert_contains (text, in_degrees);
        carom_assert_contains (text, heading);
        g_assert_cmpint (strstr (text, "+ 360°") != NULL, ==, dy < 0);
      }
}

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  CaromMachine machine;
  const char *values, *remark;
  gboolean is_wrong;
} Machine;

static const Machine machines[] = {
  { "exact", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "2 6 8 3 4 2", "exact", FALSE },
  { "false-sign", CAROM_FIGURE_LOR, CAROM_MACHINE_DOUBLE, "19.1 21.1 11.6 13 4.1 4.9",
    "the wrong sign", TRUE },
  { "doubles-miss", CAROM_FIGURE_LOR, CAROM_MACHINE_DOUBLE, "0 0 0.1 0.3 0.3 0.9", "the wrong sign",
    TRUE },
  { "overflow", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "0 0 900 800 700 100",
    "dy₁ × dx₂ = 800 × 700 = 560000, but sizes must stay below 524288", TRUE },
  { "second-product", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "0 0 900 1 1 -600",
    "dy₂ × dx₁ = (−600) × 900 = −540000", TRUE },
  { "difference", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "0 0 600 600 600 -600",
    "= 360000 − (−360000) = 720000", TRUE },
  { "leg", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "-300000 0 300000 0 0 0",
    "Bx − Ax = 300000 − (−300000) = 600000", TRUE },
  { "coordinate", CAROM_FIGURE_LOR, CAROM_MACHINE_FIXED, "0 0 1 1 1 600000", "Py = 600000,", TRUE },
  { "doubles-overflow", CAROM_FIGURE_LOR, CAROM_MACHINE_DOUBLE, "0 0 0 1e200 1e200 0",
    "dy₁ × dx₂ =", TRUE },
  { "map-overflow", CAROM_FIGURE_MAP, CAROM_MACHINE_FIXED, "0 1000 1 0 1000",
    "share × range = 1000 × 1000 = 1000000", TRUE },
  { "rounded", CAROM_FIGURE_MAP, CAROM_MACHINE_FIXED, "0 1 5000 0 500000", "off by 100", FALSE },
  { "rightly-undefined", CAROM_FIGURE_MAP, CAROM_MACHINE_DOUBLE, "4 7 4 0 10", "divides by zero",
    FALSE },
  { "wrongly-undefined", CAROM_FIGURE_MAP, CAROM_MACHINE_FIXED, "0 1 0.0001 0 1", "divides by zero",
    TRUE },
};

/* Rounding for display must not hide the rounding that the panel is there to show. */
static void
test_a_rounded_answer_reads_differently (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2012);

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (CaromFigure) figure =
          carom_figure_new (round % 2 == 0 ? CAROM_FIGURE_LOR : CAROM_FIGURE_MAP);

      for (guint i = 0; i < figure->type->n_values; i++)
        carom_number_set_scaled (figure->values[i], g_rand_int_range (rand, -30, 30), -1);

      g_autofree char *exact = carom_figure_format_exact (figure);

      for (CaromMachine machine = 0; machine < CAROM_N_MACHINES; machine++)
        {
          g_auto (CaromComparison) comparison = carom_figure_compare (figure, machine);

          if (comparison.is_wrong || strstr (comparison.remark, "off by") != NULL)
            g_assert_cmpstr (comparison.value, !=, exact);
        }
    }
}

static void
test_machine (gconstpointer data)
{
  const Machine *example = data;
  g_autoptr (CaromFigure) figure = carom_figure_parse (example->kind, example->values, NULL);
  g_auto (CaromComparison) comparison = carom_figure_compare (figure, example->machine);

  g_autofree char *remark = to_plain (comparison.remark);

  carom_assert_contains (remark, example->remark);
  g_assert_cmpint (comparison.is_wrong, ==, example->is_wrong);
}

static void
test_a_machine_that_disagrees_is_named (void)
{
  g_autoptr (CaromFigure) third = carom_figure_parse (CAROM_FIGURE_MAP, "0 1 3 0 3", NULL);
  g_autoptr (CaromFigure) half = carom_figure_parse (CAROM_FIGURE_MAP, "0 1 2 0 2", NULL);
  g_autofree char *of_third = carom_figure_describe_disagreement (third);
  g_autofree char *of_half = carom_figure_describe_disagreement (half);

  carom_assert_contains (of_third, "exact result, 1. Fixed point:");
  carom_assert_contains (of_third, "99976");
  g_assert_null (of_half);
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  g_test_add_func ("/working/presets", test_presets);
  carom_test_add_cases ("/working/excerpt", excerpts, test_excerpt);
  carom_test_add_cases ("/working/machine", machines, test_machine);
  g_test_add_func ("/working/atan2-is-that-of-libm", test_atan2_is_that_of_libm);
  g_test_add_func ("/working/a-rounded-answer-reads-differently",
                   test_a_rounded_answer_reads_differently);
  g_test_add_func ("/working/a-machine-that-disagrees-is-named",
                   test_a_machine_that_disagrees_is_named);
  return g_test_run ();
}
