#include "core/lessons/goal-parts.h"

#include "core/catalog/simulation-kind.h"

#include <glib/gi18n-lib.h>

static const CaromFigure *
get_figure (CaromWorkspace *workspace)
{
  return carom_figure_store_get_open (carom_workspace_get_figures (workspace));
}

const char **
carom_workspace_list_parts (CaromWorkspace *workspace)
{
  const CaromFigureType *type = get_figure (workspace)->type;
  const CaromSimulationKind *kind = carom_scene_get_kind (carom_workspace_get_scene (workspace));
  const gboolean is_figure = carom_workspace_get_shows_figures (workspace);
  const guint n_parts = is_figure ? type->n_values : kind->n_parts;
  const char **names = g_new0 (const char *, n_parts + 2);

  for (guint i = 0; i < n_parts; i++)
    names[i] = is_figure ? type->values[i] : kind->parts[i].name;
  if (is_figure)
    names[n_parts] = "program";
  return names;
}

static const char *
find_figure_change (CaromFigureStore *at_start, CaromFigureStore *figures, guint allowed)
{
  const CaromFigure *start = carom_figure_store_get_open (at_start);
  const CaromFigureType *type = start->type;
  const CaromFigure *figure = carom_figure_store_get (figures, start->kind);

  for (guint i = 0; i < type->n_values; i++)
    if (!(allowed & 1U << i) && !mpq_equal (start->values[i], figure->values[i]))
      return type->values[i];
  if (!(allowed & 1U << type->n_values) &&
      !carom_program_equal (carom_figure_store_get_program (at_start, start->kind),
                            carom_figure_store_get_program (figures, start->kind)))
    return _ ("the code");
  return NULL;
}

static const char *
find_changed_part (CaromScene *start, CaromWorkspace *workspace, guint allowed)
{
  const CaromSimulationKind *kind = carom_scene_get_kind (start);
  CaromScene *scene = carom_workspace_find_scene (workspace, kind->get_type ());

  for (guint i = 0; i < kind->n_parts; i++)
    if ((allowed == G_MAXUINT ? kind->parts[i].must_be_named : !(allowed & 1U << i)) &&
        kind->part_differs (carom_scene_get_simulation (start), carom_scene_get_simulation (scene),
                            i))
      return _ (kind->parts[i].label);
  return NULL;
}

const char *
carom_workspace_find_change (CaromWorkspace *start, CaromWorkspace *workspace, guint allowed)
{
  if (carom_workspace_get_shows_figures (start))
    return find_figure_change (carom_workspace_get_figures (start),
                               carom_workspace_get_figures (workspace), allowed);
  return find_changed_part (carom_workspace_get_scene (start), workspace, allowed);
}
