#include "core/scene/workspace.h"

struct _CaromWorkspace
{
  GObject parent_instance;

  GPtrArray *scenes;
  GPtrArray *defaults; /* Those that have had no edit saved. */
  CaromScene *front;
  CaromFigureStore *figures;
  gboolean shows_figures;
};

G_DEFINE_FINAL_TYPE (CaromWorkspace, carom_workspace, G_TYPE_OBJECT)

static guint edited_signal;

static void
announce_edit (CaromWorkspace *self)
{
  g_signal_emit (self, edited_signal, 0, FALSE);
}

static void
announce_recording (CaromWorkspace *self)
{
  g_signal_emit (self, edited_signal, 0, TRUE);
}

/* An edit of a figure that was not open is reported as turning to it. */
static void
on_figures_changed (CaromWorkspace *self, CaromFigureStoreChange change)
{
  if (change == CAROM_FIGURE_STORE_EDITED || change == CAROM_FIGURE_STORE_PROGRAMMED ||
      change == CAROM_FIGURE_STORE_TURNED)
    announce_edit (self);
}

static void
carom_workspace_finalize (GObject *object)
{
  CaromWorkspace *self = CAROM_WORKSPACE (object);

  g_ptr_array_unref (self->scenes);
  g_ptr_array_unref (self->defaults);
  g_object_unref (self->figures);

  G_OBJECT_CLASS (carom_workspace_parent_class)->finalize (object);
}

static void
carom_workspace_class_init (CaromWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_workspace_finalize;
  edited_signal = g_signal_new ("edited", CAROM_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
carom_workspace_init (CaromWorkspace *self)
{
  self->scenes = g_ptr_array_new_with_free_func (g_object_unref);
  self->defaults = g_ptr_array_new ();
  self->figures = carom_figure_store_new ();
  g_signal_connect_object (self->figures, "changed", G_CALLBACK (on_figures_changed), self,
                           G_CONNECT_SWAPPED);
}

CaromWorkspace *
carom_workspace_new (CaromScene *scene)
{
  CaromWorkspace *self = g_object_new (CAROM_TYPE_WORKSPACE, NULL);

  carom_workspace_add_scene (self, scene);
  self->front = scene;
  return self;
}

CaromScene *
carom_workspace_get_scene (CaromWorkspace *self)
{
  return self->front;
}

void
carom_workspace_bring_to_front (CaromWorkspace *self, CaromScene *scene)
{
  g_return_if_fail (g_ptr_array_find (self->scenes, scene, NULL));

  self->front = scene;
}

static GType
get_kind (CaromScene *scene)
{
  return G_OBJECT_TYPE (carom_scene_get_simulation (scene));
}

CaromScene *
carom_workspace_find_scene (CaromWorkspace *self, GType type)
{
  for (guint i = 0; i < self->scenes->len; i++)
    if (get_kind (g_ptr_array_index (self->scenes, i)) == type)
      return g_ptr_array_index (self->scenes, i);
  return NULL;
}

void
carom_workspace_add_scene (CaromWorkspace *self, CaromScene *scene)
{
  g_return_if_fail (carom_workspace_find_scene (self, get_kind (scene)) == NULL);

  g_ptr_array_add (self->scenes, g_object_ref (scene));
  g_signal_connect_object (scene, "changed", G_CALLBACK (announce_edit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scene, "recorded", G_CALLBACK (announce_recording), self,
                           G_CONNECT_SWAPPED);
}

void
carom_workspace_add_default_scene (CaromWorkspace *self, CaromScene *scene)
{
  carom_workspace_add_scene (self, scene);
  g_ptr_array_add (self->defaults, scene);
}

gboolean
carom_workspace_keeps_scene (CaromWorkspace *self, CaromScene *scene)
{
  return scene == self->front || carom_scene_is_modified (scene) ||
         !g_ptr_array_find (self->defaults, scene, NULL);
}

CaromFigureStore *
carom_workspace_get_figures (CaromWorkspace *self)
{
  return self->figures;
}

gboolean
carom_workspace_get_shows_figures (CaromWorkspace *self)
{
  return self->shows_figures;
}

void
carom_workspace_set_shows_figures (CaromWorkspace *self, gboolean shows_figures)
{
  self->shows_figures = shows_figures;
}

gboolean
carom_workspace_is_modified (CaromWorkspace *self)
{
  for (guint i = 0; i < self->scenes->len; i++)
    if (carom_scene_is_modified (g_ptr_array_index (self->scenes, i)))
      return TRUE;
  return carom_figure_store_is_modified (self->figures);
}

void
carom_workspace_mark_saved (CaromWorkspace *self)
{
  carom_figure_store_mark_saved (self->figures);
  for (guint i = 0; i < self->scenes->len; i++)
    {
      CaromScene *scene = g_ptr_array_index (self->scenes, i);

      if (carom_scene_is_modified (scene))
        g_ptr_array_remove (self->defaults, scene);
      carom_scene_mark_saved (scene);
    }
}
