#include "core/lessons/goal-parts.h"

#include "core/bounce/edit/edits.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name;
  const char *label;
} bounce_parts[] = {
  { "table", N_ ("the table") }, { "maze", N_ ("the maze") }, { "balls", N_ ("the balls") },
  { "speed", N_ ("the speed") }, { "sweep", N_ ("Sweep") },   { "ways", N_ ("the ways") },
};

static const CaromFigure *
get_figure (CaromWorkspace *workspace)
{
  return carom_figure_store_get_open (carom_workspace_get_figures (workspace));
}

static gboolean
shows_bounce (CaromWorkspace *workspace)
{
  return !carom_workspace_get_shows_figures (workspace) &&
         CAROM_IS_BOUNCE (carom_scene_get_simulation (carom_workspace_get_scene (workspace)));
}

const char **
carom_workspace_list_parts (CaromWorkspace *workspace)
{
  const CaromFigureType *type = &carom_figure_types[get_figure (workspace)->kind];
  const char **names = g_new0 (const char *, CAROM_MAX_VALUES + G_N_ELEMENTS (bounce_parts));

  for (guint i = 0; carom_workspace_get_shows_figures (workspace) && i < type->n_values; i++)
    names[i] = type->values[i];
  for (guint i = 0; shows_bounce (workspace) && i < G_N_ELEMENTS (bounce_parts); i++)
    names[i] = bounce_parts[i].name;
  return names;
}

static const char *
find_moved_value (const CaromFigure *start, CaromFigureStore *figures, guint allowed)
{
  const CaromFigureType *type = &carom_figure_types[start->kind];
  const CaromFigure *figure = carom_figure_store_get (figures, start->kind);

  for (guint i = 0; i < type->n_values; i++)
    if (!(allowed & 1U << i) && !mpq_equal (start->values[i], figure->values[i]))
      return type->values[i];
  return NULL;
}

static const char *
find_changed_setting (const CaromBounceSetup *start, const CaromBounceSetup *setup, guint allowed)
{
  /* The start with one part of the pupil's, for each part. */
  CaromBounceSetup mixed[] = { *start, *start, *start, *start, *start, *start };

  G_STATIC_ASSERT (G_N_ELEMENTS (mixed) == G_N_ELEMENTS (bounce_parts));
  mixed[0].eight_way_table = setup->eight_way_table;
  mixed[0].four_way_table = setup->four_way_table;
  mixed[1].maze = setup->maze;
  mixed[2].starts = setup->starts;
  mixed[3].speed = setup->speed;
  mixed[4].sweep = setup->sweep;
  mixed[5].ways = setup->ways;

  for (guint i = 0; i < G_N_ELEMENTS (mixed); i++)
    if (!(allowed & 1U << i) && !carom_bounce_setup_equal (start, &mixed[i]))
      return _ (bounce_parts[i].label);
  return NULL;
}

const char *
carom_workspace_find_change (CaromWorkspace *start, CaromWorkspace *workspace, guint allowed)
{
  if (carom_workspace_get_shows_figures (start))
    return find_moved_value (get_figure (start), carom_workspace_get_figures (workspace), allowed);
  if (!shows_bounce (start))
    return NULL;
  return find_changed_setting (
      carom_scene_get_setup (carom_workspace_get_scene (start)),
      carom_scene_get_setup (carom_workspace_find_scene (workspace, CAROM_TYPE_BOUNCE)), allowed);
}
