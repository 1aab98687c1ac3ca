/* The reasons why the figures work say what is true, for any points. */

#include "core/figures/handles.h"
#include "core/figures/kinds/reasons.h"
#include "tests/support/harness.h"

static char *
write_out (const CaromFigure *figure, const char *tab, CaromAngleUnit unit)
{
  g_autoptr (CaromWorking) working = carom_working_new_full (
      figure, (CaromFigureStyle){ .angle_unit = unit }, carom_figure_find_reason (figure, tab));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < working->n_steps; i++)
    g_string_append_printf (text, "%s\n%s\n", working->steps[i].title, working->steps[i].formula);
  g_string_append (text, working->verdict);
  g_string_replace (text, "\u00a0", " ", 0);
  return carom_inked_to_plain (text->str);
}

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  CaromAngleUnit unit;
  const char *tab, *values, *part;
} Excerpt;

#define LOR CAROM_FIGURE_LOR, CAROM_DEGREES
#define CROSS CAROM_FIGURE_CROSS, CAROM_DEGREES

static const Excerpt excerpts[] = {
  { "slope", LOR, "why", "2 6 8 3 4 2", "dy₁ ÷ dx₁ = (−3) ÷ 6 = −0.5" },
  { "products", LOR, "why", "2 6 8 3 4 2", "−6 > −24" },
  { "vertical", LOR, "why", "3 7 3 2 7 4", "(−5) ÷ 0 has no value" },
  { "vertical-verdict", LOR, "why", "3 7 3 2 7 4", "need no dividing. LOR is −1" },
  { "behind", LOR, "why", "0 0 1 1 -1 0", "compare the opposite way" },
  { "rectangles", LOR, "why-products", "2 6 8 3 4 2", "The rectangles differ by 18" },
  { "textbook", LOR, "why-area", "2 6 8 3 4 2", "cross product\ndx₁ × dy₂ − dy₁ × dx₂ = −18" },
  { "share", CROSS, "why", "0 0 4 0 1 -1 5 3", "(0 − 4) ÷ (−12 − 4) = 0.25" },
  { "map", CROSS, "why", "0 0 4 0 1 -1 5 3", "0.25 × 4 + 1 = 2" },
  { "beyond-cd", CROSS, "why", "0 0 4 0 1 1 1 2", "(1, 0), but that is beyond an end of CD" },
  { "beyond-ab", CROSS, "why", "0 0 4 0 5 -1 5 2", "(5, 0), but that is beyond an end of AB" },
  { "parallel", CROSS, "why", "0 0 4 0 0 1 4 1", "The areas are equal" },
  { "unit-step", CAROM_FIGURE_HEADING, CAROM_DEGREES, "why", "4 3 8 6", "(0.8, 0.6)" },
  { "arc", CAROM_FIGURE_HEADING, CAROM_DEGREES, "why", "0 0 -1 1", "135° × π ÷ 180° = 3π/4" },
  { "heading-in-radians", CAROM_FIGURE_HEADING, CAROM_RADIANS, "working", "0 0 0 -1",
    "heading = −π/2 + 2π = 3π/2" },
  { "atan2-in-radians", CAROM_FIGURE_HEADING, CAROM_RADIANS, "working", "4 3 1 -1",
    "from −π to π\natan2(dy, dx) = atan2(−4, −3) ≈ −2.21 rad" },
  { "cone-in-radians", CAROM_FIGURE_CONE, CAROM_RADIANS, "working", "4 5 10 8 10 2 4 1",
    "Over π:" },
  { "offset-in-radians", CAROM_FIGURE_OFFSET, CAROM_RADIANS, "working", "0 0 1 1 2 -90",
    "angle = (π/4 + (−π/2)) mod 2π = 7π/4" },
};

static void
test_excerpt (gconstpointer data)
{
  const Excerpt *excerpt = data;
  g_autoptr (CaromFigure) figure = carom_figure_parse (excerpt->kind, excerpt->values, NULL);
  g_autofree char *text = write_out (figure, excerpt->tab, excerpt->unit);

  carom_assert_contains (text, carom_test_localize (excerpt->part));
  g_assert_true (excerpt->unit == CAROM_DEGREES || strstr (text, "°") == NULL);
}

static CaromFigure *
make_small_figure (CaromFigureKind kind, GRand *rand)
{
  CaromFigure *figure = carom_figure_new (kind);

  for (guint i = 0; i < figure->type->n_values; i++)
    mpq_set_si (figure->values[i], g_rand_int_range (rand, -3, 4), 1);
  return figure;
}

static void
test_map_finds_the_crossing (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  guint n_found = 0;

  for (int round = 0; round < 2000; round++)
    {
      g_autoptr (CaromFigure) figure = make_small_figure (CAROM_FIGURE_CROSS, rand);
      g_autofree char *text = write_out (figure, "why", CAROM_DEGREES);
      g_auto (CaromCrossingPoint) point;
      g_auto (CaromCrossing) crossing;

      carom_crossing_point_init (&point, figure);
      carom_crossing_init (&crossing, carom_figure_get_point (figure, 0),
                           carom_figure_get_point (figure, 1), carom_figure_get_point (figure, 2),
                           carom_figure_get_point (figure, 3));

      const gboolean is_found = point.along->is_defined && crossing.meeting != CAROM_MEETING_APART;

      g_assert_true (point.along->is_defined || crossing.meeting != CAROM_MEETING_CROSS);
      g_assert_cmpint (strstr (text, "The segments meet at") != NULL, ==, is_found);
      g_assert_true (!is_found || (mpq_equal (point.along[0].value, crossing.x[0]) &&
                                   mpq_equal (point.along[1].value, crossing.y[0])));
      n_found += is_found;
    }
  g_assert_cmpuint (n_found, >, 200);
}

static void
test_the_greater_slope_is_named (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (CaromFigure) figure = make_small_figure (CAROM_FIGURE_LOR, rand);
      g_autofree char *text = write_out (figure, "why", CAROM_DEGREES);
      const CaromSpot a = carom_handle_locate (figure, 0);
      const CaromSpot b = carom_handle_locate (figure, 1);
      const CaromSpot p = carom_handle_locate (figure, 2);

      if ((b.x - a.x) * (p.x - a.x) <= 0)
        g_assert_null (strstr (text, "The first slope"));
      else
        g_assert_cmpint (strstr (text, "The first slope is the greater") != NULL, ==,
                         (b.y - a.y) / (b.x - a.x) > (p.y - a.y) / (p.x - a.x));
    }
}

/* Predict shows the titles, so they must be the same whatever the answer is. */
static void
test_titles_give_nothing_away (void)
{
  static const CaromFigureKind kinds[] = { CAROM_FIGURE_LOR, CAROM_FIGURE_CROSS };
  g_autoptr (GRand) rand = carom_test_rand_new ();

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (CaromFigure) blank = carom_figure_new (kinds[round % G_N_ELEMENTS (kinds)]);
      g_autoptr (CaromFigure) figure = make_small_figure (blank->kind, rand);

      for (const CaromReason *reason = figure->type->reasons; reason->name != NULL; reason++)
        {
          g_autoptr (CaromWorking) a =
              carom_working_new_full (blank, (CaromFigureStyle){ 0 }, reason);
          g_autoptr (CaromWorking) b =
              carom_working_new_full (figure, (CaromFigureStyle){ 0 }, reason);

          g_assert_cmpuint (a->n_steps, ==, b->n_steps);
          for (guint i = 0; i < a->n_steps; i++)
            g_assert_cmpstr (a->steps[i].preview, ==, b->steps[i].preview);
        }
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/reasons/excerpt", excerpts, test_excerpt);
  g_test_add_func ("/reasons/map-finds-the-crossing", test_map_finds_the_crossing);
  g_test_add_func ("/reasons/the-greater-slope-is-named", test_the_greater_slope_is_named);
  g_test_add_func ("/reasons/titles-give-nothing-away", test_titles_give_nothing_away);
  return g_test_run ();
}
