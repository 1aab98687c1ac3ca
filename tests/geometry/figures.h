/* Figures for tests to work on. */

#pragma once

#include "core/figures/figure.h"
#include "tests/support/harness.h"

static inline CaromFigure *
carom_sample_figure (CaromFigureKind kind, const char *text)
{
  g_autoptr (GError) error = NULL;
  CaromFigure *figure = carom_figure_parse (kind, text, &error);

  g_assert_no_error (error);
  return figure;
}

/* The first points of a figure, as the arguments of a call. */
#define CAROM_TWO_POINTS(figure) \
  carom_figure_get_point (figure, 0), carom_figure_get_point (figure, 1)
#define CAROM_THREE_POINTS(figure) CAROM_TWO_POINTS (figure), carom_figure_get_point (figure, 2)
#define CAROM_FOUR_POINTS(figure) CAROM_THREE_POINTS (figure), carom_figure_get_point (figure, 3)
