/* A figure with its numbers, and the description of each kind of figure. A figure never changes:
 * an edit makes a new one. */

#pragma once

#include "core/figures/figure-list.h"
#include "core/geometry/angle-text.h"
#include "core/geometry/predicates.h"

#define CAROM_MAX_VALUES 8

typedef struct _CaromFigure CaromFigure;

/* The parts of a description. Each is defined beside the code that reads it. */
typedef struct _CaromPreset CaromPreset;                 /* presets.h */
typedef struct _CaromWorking CaromWorking;               /* working.h */
typedef struct _CaromSignStep CaromSignStep;             /* working.h */
typedef struct _CaromFindings CaromFindings;             /* findings.h */
typedef struct _CaromFigureQuestion CaromFigureQuestion; /* core/predict/predict-figure.h */
typedef struct _CaromFigureTest CaromFigureTest;         /* figure-test.h */
typedef struct _CaromOtherHandles CaromOtherHandles;     /* handles.h */
typedef struct _CaromMachineModel CaromMachineModel;     /* comparison.h */

/* How figures are shown and dragged. Changing it is not an edit. */
typedef struct
{
  gboolean has_y_up; /* As in a textbook. */
  gboolean snaps_to_grid;
  gboolean snaps_to_lines;
  gboolean shows_differing_signs; /* What that test of a cone wrongly accepts. */
  CaromAngleUnit angle_unit;
} CaromFigureStyle;

/* One idea in why a figure works, which is told as a working of its own. */
typedef struct
{
  const char *name;  /* Of its tab, in a lesson. */
  const char *title; /* NULL if it is the figure's only one. */
  void (*work) (CaromWorking *working, const CaromFigure *figure);
} CaromReason;

#define CAROM_FIRST_REASON "why"
#define CAROM_MAX_REASONS 3

/* All that the core knows of a kind of figure. Its texts are untranslated. */
typedef struct
{
  /* --- Required --- */

  const char *name; /* In files and on the command line. */
  const char *title;
  const char *purpose; /* What it is for and what to drag, in a line. */
  const char *points;  /* A letter for each. Their x and y are the first of the values. */
  guint n_values;
  const char *values[CAROM_MAX_VALUES]; /* Their names on the command line. */
  const CaromPreset *presets;
  const CaromFigureQuestion *question;
  const CaromFigureTest *test;
  void (*work) (CaromWorking *working, const CaromFigure *figure);
  void (*study) (CaromFindings *findings, const CaromFigure *figure);

  /* --- Optional --- */

  const char *labels[CAROM_MAX_VALUES]; /* In the window, for each value that is not a point's. */
  gboolean is_angle[CAROM_MAX_VALUES];  /* Such a value is in degrees. */
  const char *lines;                    /* Those that points snap to, as pairs of letters. */
  const CaromReason *reasons;           /* The last has no name. */
  const CaromSignStep *signs;
  guint n_signs;
  const CaromOtherHandles *other_handles;
  const CaromMachineModel *machines;
  gboolean offers_random_points;
  gboolean offers_differing_signs;
} CaromFigureType;

#define CAROM_DECLARE_TYPE(KIND, name) extern const CaromFigureType carom_figure_type_##name;
CAROM_FOR_EACH_FIGURE (CAROM_DECLARE_TYPE)

extern const CaromFigureType *const carom_figure_types[CAROM_N_FIGURES];

const char *carom_figure_kind_get_name (CaromFigureKind kind);

/* In any letter case. */
gboolean carom_figure_kind_from_name (const char *name, CaromFigureKind *kind);

/* Such as "ox oy px py". */
char *carom_figure_kind_list_values (CaromFigureKind kind);

/* Fails, saying which values the figure needs, unless they are @n_values. */
gboolean carom_figure_kind_check_count (CaromFigureKind kind, guint n_values, GError **error);

/* Read the members freely. Only a figure's maker may change its values, before sharing it. */
struct _CaromFigure
{
  CaromFigureKind kind;
  const CaromFigureType *type;
  mpq_t values[CAROM_MAX_VALUES];
};

/* With every value 0. */
CaromFigure *carom_figure_new (CaromFigureKind kind);
CaromFigure *carom_figure_copy (const CaromFigure *figure);
CaromFigure *carom_figure_ref (CaromFigure *figure);
void carom_figure_unref (CaromFigure *figure);

/* Reads the values, with white space between them. Errors name the value at fault. */
CaromFigure *carom_figure_parse (CaromFigureKind kind, const char *text, GError **error);
char *carom_figure_format (const CaromFigure *figure);

/* NULL if the figure has none of that name. */
const CaromReason *carom_figure_find_reason (const CaromFigure *figure, const char *name);

gboolean carom_figure_equal (const CaromFigure *a, const CaromFigure *b);

static inline guint
carom_figure_get_n_points (const CaromFigure *figure)
{
  return (guint) strlen (figure->type->points);
}

static inline CaromVertex
carom_figure_get_point (const CaromFigure *figure, gsize point)
{
  return (CaromVertex){ figure->values[2 * point], figure->values[2 * point + 1] };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromFigure, carom_figure_unref)
