/* The geometry page's actions: stepping through the working, undo, and opening another case. */

#include "core/figures/presets.h"
#include "ui/geometry/geometry-page-private.h"

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, -CAROM_MAX_RECORD_STEPS);
  else
    {
      if (!shows_why (self))
        show_working (self);
      carom_geometry_page_set_stage (self, 0);
    }
}

/* The other tabs show all of the answer or none of it. */
static gboolean
shows_working (const CaromGeometryPage *self)
{
  return !shows_machines (self) && !shows_code (self);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, 1);
  else
    carom_geometry_page_set_stage (self, shows_working (self) ? self->stage + 1 : CAROM_ALL_STAGES);
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self))
    carom_figure_code_step (self->figure_code, -1);
  else
    carom_geometry_page_set_stage (
        self, shows_working (self) ? MIN (self->stage, self->n_stages) - 1 : 0);
}

static void
on_conceal (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;

  if (runs_code (self) && carom_figure_code_is_at_end (self->figure_code))
    carom_geometry_page_set_stage (self, 0);
  else
    on_previous (action, parameter, self);
}

static void
on_stop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_stop (CAROM_GEOMETRY_PAGE (self)->figure_code);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_flush (CAROM_GEOMETRY_PAGE (self)->figure_code);
  if (!carom_canvas_call_off (carom_figure_view_get_canvas (CAROM_GEOMETRY_PAGE (self)->view)))
    carom_figure_store_undo (CAROM_GEOMETRY_PAGE (self)->figures);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  carom_figure_code_flush (CAROM_GEOMETRY_PAGE (self)->figure_code);
  if (carom_figure_store_can_redo (CAROM_GEOMETRY_PAGE (self)->figures))
    carom_figure_store_redo (CAROM_GEOMETRY_PAGE (self)->figures);
}

/* A new case is hidden afresh. */
void
carom_geometry_page_open_case (CaromGeometryPage *self, CaromFigure *figure)
{
  if (self->is_predicting)
    self->stage = 0;
  carom_figure_store_edit (self->figures, figure);
  carom_figure_view_fit (self->view);
}

static void
open_preset (CaromGeometryPage *self, int index)
{
  const CaromFigureKind kind = carom_figure_store_get_open (self->figures)->kind;

  if (index < 0 || carom_presets_get (kind)[index].title == NULL)
    return;

  g_autoptr (CaromFigure) figure = carom_preset_load (kind, index);

  self->preset = index;
  carom_geometry_page_open_case (self, figure);
  if (shows_code (self))
    return;

  if (carom_presets_get (kind)[index].is_about_machines && self->stage == CAROM_ALL_STAGES)
    gtk_stack_set_visible_child (self->details, GTK_WIDGET (self->machine_panel));
  else if (!shows_why (self))
    show_working (self);
}

static void
on_preset (GSimpleAction *action, GVariant *index, gpointer self)
{
  open_preset (self, g_variant_get_int32 (index));
}

static void
on_advance (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_preset (self, CAROM_GEOMETRY_PAGE (self)->preset + 1);
}

static void
on_go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_preset (self, CAROM_GEOMETRY_PAGE (self)->preset - 1);
}

static void
on_random (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CaromGeometryPage *self = data;
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (CaromFigure) figure =
      carom_figure_new_random (carom_figure_store_get_open (self->figures)->kind, rand);

  carom_geometry_page_open_case (self, figure);
}

void
carom_geometry_page_make_actions (CaromGeometryPage *self)
{
  /* The steps have the debugger's names, so that its keys work here too. */
  static const GActionEntry entries[] = {
    { "restart", on_restart },
    { "next-frame", on_next },
    { "next-sub-step", on_next },
    { "previous-frame", on_previous },
    { "previous-sub-step", on_previous },
    { "stop", on_stop },
    { "undo", on_undo },
    { "redo", on_redo },
    { "preset", on_preset, "i" },
    { "random", on_random },
    { "reveal", on_next },
    { "conceal", on_conceal },
    { "advance", on_advance },
    { "go-back", on_go_back },
  };

  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
}
