#include "core/figures/dragging.h"
#include "core/figures/kinds/map.h"
#include "core/figures/kinds/offset.h"
#include "core/figures/presets.h"
#include "tests/support/harness.h"

#include <math.h>

#define GRID \
  { \
    .snaps_to_grid = TRUE \
  }
#define LINES \
  { \
    .snaps_to_lines = TRUE \
  }
#define BOTH \
  { \
    .snaps_to_grid = TRUE, .snaps_to_lines = TRUE \
  }

/* A grid of 1, at 50 pixels to it. */
static CaromSnap
get_snap (CaromFigureStyle style)
{
  return (CaromSnap){ style, { 1, 0 }, 0.02 };
}

typedef struct
{
  const char *name;
  CaromFigureKind kind;
  guint handle;
  CaromSpot target;
  CaromFigureStyle style;
  const char *after; /* From the first preset. */
} Drag;

static const Drag drags[] = {
  { "to-the-grid", CAROM_FIGURE_LOR, 2, { 5.6, -1.4 }, GRID, "2 6 8 3 6 -1" },
  { "free", CAROM_FIGURE_LOR, 2, { 5.613, -1.4449 }, { 0 }, "2 6 8 3 5.62 -1.44" },
  { "onto-a-line", CAROM_FIGURE_LOR, 2, { 5.03, 4.56 }, BOTH, "2 6 8 3 5 4.5" },
  { "a-grid-point-on-the-line", CAROM_FIGURE_LOR, 2, { 6.3, 3.85 }, BOTH, "2 6 8 3 6 4" },
  { "onto-a-point", CAROM_FIGURE_LOR, 2, { 8.1, 3.1 }, LINES, "2 6 8 3 8 3" },
  { "not-onto-its-own-line", CAROM_FIGURE_LOR, 1, { 5.03, 4.56 }, BOTH, "2 6 5 5 4 2" },
  { "map-value", CAROM_FIGURE_MAP, CAROM_MAP_Y1, { -7.2, 99 }, GRID, "0 25 100 -7 212" },
  { "map-result", CAROM_FIGURE_MAP, CAROM_MAP_Y2, { 122, 1 }, GRID, "0 50 100 32 212" },
  { "radius",
    CAROM_FIGURE_OFFSET,
    CAROM_OFFSET_RADIUS_HANDLE,
    { 6.8, 4.9 },
    GRID,
    "5 4 11 7 2 90" },
  { "angle", CAROM_FIGURE_OFFSET, CAROM_OFFSET_ANGLE_HANDLE, { 6, 2 }, GRID, "5 4 11 7 4 -90" },
  { "too-far-to-save", CAROM_FIGURE_HEADING, 0, { 1e120, 0 }, GRID, NULL },
};

static void
assert_values (const CaromFigure *figure, const char *expected)
{
  g_autofree char *values = carom_figure_format (figure);

  g_assert_cmpstr (values, ==, expected);
}

static void
test_drag (gconstpointer data)
{
  const Drag *drag = data;
  const CaromSnap snap = get_snap (drag->style);
  g_autoptr (CaromFigure) figure = carom_preset_load (drag->kind, 0);
  g_autoptr (CaromFigure) moved = carom_handle_drag (figure, drag->handle, drag->target, &snap);

  assert_values (moved,
                 drag->after != NULL ? drag->after : carom_presets_get (drag->kind)[0].values);
}

static void
test_a_snapped_point_is_exactly_on_the_line (void)
{
  g_autoptr (GRand) rand = carom_test_rand_new ();
  const CaromSnap snap = { LINES, { 1, 1 }, 0.3 };

  for (int round = 0; round < 500; round++)
    {
      g_autoptr (CaromFigure) figure = carom_figure_new_random (CAROM_FIGURE_LOR, rand);
      const CaromSpot a = carom_handle_locate (figure, 0);
      const CaromSpot b = carom_handle_locate (figure, 1);
      const double share = g_rand_double_range (rand, -1, 2);
      const CaromSpot target = { a.x + share * (b.x - a.x) + g_rand_double (rand),
                                 a.y + share * (b.y - a.y) - g_rand_double (rand) };
      g_autoptr (CaromFigure) moved = carom_handle_drag (figure, 2, target, &snap);
      const CaromSpot p = carom_handle_locate (moved, 2);

      g_assert_cmpint (carom_lor_find_sign (carom_figure_get_point (moved, 0),
                                            carom_figure_get_point (moved, 1),
                                            carom_figure_get_point (moved, 2)),
                       ==, 0);
      g_assert_cmpfloat (hypot (p.x - target.x, p.y - target.y), <=, 8 * snap.pixel);
    }
}

typedef struct
{
  const char *name;
  int right, down;
  gboolean is_fine;
  CaromFigureStyle style;
  const char *after;
} Nudge;

static const Nudge nudges[] = {
  { "to-the-next-grid-line", 1, 0, FALSE, GRID, "1 -2.5 3 3" },
  { "to-the-last-grid-line", 0, -1, FALSE, GRID, "0.25 -3 3 3" },
  { "by-a-step", -1, 0, FALSE, { 0 }, "-0.75 -2.5 3 3" },
  { "finely", 0, 1, TRUE, GRID, "0.25 -2.4 3 3" },
  { "up-in-a-textbook", 0, -1, FALSE, { .has_y_up = TRUE }, "0.25 -1.5 3 3" },
};

static void
test_nudge (gconstpointer data)
{
  const Nudge *nudge = data;
  const CaromSnap snap = get_snap (nudge->style);
  g_autoptr (CaromFigure) figure = carom_figure_parse (CAROM_FIGURE_HEADING, "0.25 -2.5 3 3", NULL);
  g_autoptr (CaromFigure) moved =
      carom_handle_nudge (figure, 0, nudge->right, nudge->down, nudge->is_fine, &snap);

  assert_values (moved, nudge->after);
}

static void
test_every_handle_can_be_nudged (void)
{
  const CaromSnap snap = get_snap ((CaromFigureStyle) GRID);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autoptr (CaromFigure) figure = carom_preset_load (kind, 0);

      for (guint handle = 0; handle < carom_figure_get_n_handles (figure); handle++)
        {
          g_autoptr (CaromFigure) there = carom_handle_nudge (figure, handle, 1, 0, FALSE, &snap);
          g_autoptr (CaromFigure) back = carom_handle_nudge (there, handle, -1, 0, FALSE, &snap);

          g_assert_false (carom_figure_equal (there, figure));
          g_assert_true (carom_figure_equal (back, figure));
        }
    }
}

int
main (int argc, char **argv)
{
  carom_test_init (&argc, &argv);
  carom_test_add_cases ("/dragging/drag", drags, test_drag);
  carom_test_add_cases ("/dragging/nudge", nudges, test_nudge);
  g_test_add_func ("/dragging/a-snapped-point-is-exactly-on-the-line",
                   test_a_snapped_point_is_exactly_on_the_line);
  g_test_add_func ("/dragging/every-handle-can-be-nudged", test_every_handle_can_be_nudged);
  return g_test_run ();
}
