/* One of the seven figures with its numbers. It never changes: an edit makes a new one. */

#pragma once

#include "core/geometry/number.h"
#include "core/geometry/predicates.h"

typedef enum
{
  CAROM_FIGURE_MAP,
  CAROM_FIGURE_LOR,
  CAROM_FIGURE_HEADING,
  CAROM_FIGURE_OFFSET,
  CAROM_FIGURE_CONE,
  CAROM_FIGURE_TRIANGLE,
  CAROM_FIGURE_CROSS,
  CAROM_N_FIGURES,
} CaromFigureKind;

#define CAROM_MAX_VALUES 8

typedef struct
{
  const char *name;   /* In files and on the command line. */
  const char *title;  /* Untranslated. */
  const char *points; /* A letter for each. Their x and y are the first of the values. */
  guint n_values;
  const char *values[CAROM_MAX_VALUES]; /* Their names on the command line. */
} CaromFigureType;

extern const CaromFigureType carom_figure_types[CAROM_N_FIGURES];

const char *carom_figure_kind_get_name (CaromFigureKind kind);

/* In any letter case. */
gboolean carom_figure_kind_from_name (const char *name, CaromFigureKind *kind);

/* Such as "ox oy px py". */
char *carom_figure_kind_list_values (CaromFigureKind kind);

/* Fails, saying which values the figure needs, unless they are @n_values. */
gboolean carom_figure_kind_check_count (CaromFigureKind kind, guint n_values, GError **error);

/* Read the members freely. Only a figure's maker may change its values, before sharing it. */
typedef struct
{
  CaromFigureKind kind;
  const CaromFigureType *type;
  mpq_t values[CAROM_MAX_VALUES];
} CaromFigure;

/* With every value 0. */
CaromFigure *carom_figure_new (CaromFigureKind kind);
CaromFigure *carom_figure_copy (const CaromFigure *figure);
CaromFigure *carom_figure_ref (CaromFigure *figure);
void carom_figure_unref (CaromFigure *figure);

/* Reads the values, with white space between them. Errors name the value at fault. */
CaromFigure *carom_figure_parse (CaromFigureKind kind, const char *text, GError **error);
CaromFigure *carom_figure_parse_words (CaromFigureKind kind, const char *const *words,
                                       GError **error);
char *carom_figure_format (const CaromFigure *figure);

gboolean carom_figure_equal (const CaromFigure *a, const CaromFigure *b);

static inline guint
carom_figure_get_n_points (const CaromFigure *figure)
{
  return (guint) strlen (carom_figure_types[figure->kind].points);
}

static inline CaromVertex
carom_figure_get_point (const CaromFigure *figure, gsize point)
{
  return (CaromVertex){ figure->values[2 * point], figure->values[2 * point + 1] };
}

static inline CaromMapInput
carom_figure_get_map_input (const CaromFigure *figure)
{
  return (CaromMapInput){ figure->values[0], figure->values[1], figure->values[2],
                          figure->values[3], figure->values[4] };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromFigure, carom_figure_unref)
