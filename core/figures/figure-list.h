/* The one list of figures, in the order of the window's buttons. A new one goes last.
 *
 * A line (KIND, name) declares the constant KIND. It also asks for carom_figure_type_name, from
 * core/figures/kinds, and carom_figure_painter_name, from ui/plot: without them, linking fails. */

#pragma once

#define CAROM_FOR_EACH_FIGURE(X) \
  X (CAROM_FIGURE_MAP, map) \
  X (CAROM_FIGURE_LOR, lor) \
  X (CAROM_FIGURE_HEADING, heading) \
  X (CAROM_FIGURE_OFFSET, offset) \
  X (CAROM_FIGURE_CONE, cone) \
  X (CAROM_FIGURE_TRIANGLE, triangle) \
  X (CAROM_FIGURE_CROSS, cross)

#define CAROM_LIST_KIND(KIND, name) KIND,

typedef enum
{
  CAROM_FOR_EACH_FIGURE (CAROM_LIST_KIND) CAROM_N_FIGURES
} CaromFigureKind;
