#include "core/catalog/scene-file.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/catalog/simulation-kind.h"
#include "core/formats/figure-keys.h"
#include "core/formats/program-keys.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom"

static gboolean
check_version (CaromKeyReader *reader, GError **error)
{
  int version = 0;

  if (!carom_key_reader_get_int (reader, HEADER, "Version", 1, G_MAXINT, &version, error))
    return FALSE;
  if (version == 0)
    return carom_reject (error,
                         _ ("This is not a Carom scene: it has no [Carom] group with a Version"));
  if (version <= CAROM_SCENE_FORMAT_VERSION)
    return TRUE;

  g_set_error (
      error, CAROM_ERROR, CAROM_ERROR_NEWER_VERSION,
      _ ("The scene is from a newer Carom: its format is version %d, and this Carom reads up to %d"),
      version, CAROM_SCENE_FORMAT_VERSION);
  return FALSE;
}

static const CaromSimulationKind *
read_front_kind (CaromKeyReader *reader, GError **error)
{
  g_autofree char *name = carom_key_reader_get_string (reader, HEADER, "Simulation", error);
  if (name == NULL)
    return NULL;

  const CaromSimulationKind *kind = carom_simulation_kind_from_name (name, error);
  if (kind == NULL)
    carom_key_blame (error, HEADER, "Simulation");
  return kind;
}

static CaromScene *
read_scene (CaromKeyReader *reader, const CaromSimulationKind *kind, GError **error)
{
  g_autoptr (CaromSimulation) simulation = kind->read (reader, error);
  if (simulation == NULL)
    return NULL;

  g_autoptr (CaromScene) scene = carom_scene_new (simulation);
  return carom_marks_read_keys (reader, &kind->marks, scene, error) ? g_steal_pointer (&scene)
                                                                    : NULL;
}

static gboolean
read_other_scenes (CaromKeyReader *reader, CaromWorkspace *workspace, GError **error)
{
  for (const CaromSimulationKind *const *kind = carom_simulation_kinds; *kind != NULL; kind++)
    if (carom_key_reader_has_group (reader, (*kind)->main_group) &&
        carom_workspace_find_scene (workspace, (*kind)->get_type ()) == NULL)
      {
        g_autoptr (CaromScene) scene = read_scene (reader, *kind, error);
        if (scene == NULL)
          return FALSE;
        carom_workspace_add_scene (workspace, scene);
      }
  return TRUE;
}

CaromWorkspace *
carom_workspace_parse (const char *text, GError **error)
{
  if (strstr (text, "[" HEADER "]") == NULL)
    {
      carom_reject (error, _ ("This is not a Carom scene: it has no [Carom] group with a Version"));
      return NULL;
    }

  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, error);
  if (reader == NULL || !check_version (reader, error))
    return NULL;

  const CaromSimulationKind *kind = read_front_kind (reader, error);
  g_autoptr (CaromScene) front = kind != NULL ? read_scene (reader, kind, error) : NULL;
  if (front == NULL)
    return NULL;

  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (front);
  if (!read_other_scenes (reader, workspace, error) ||
      !carom_figures_read_keys (reader, workspace, error) ||
      !carom_key_reader_finish (reader, error))
    return NULL;

  carom_workspace_mark_saved (workspace);
  return g_steal_pointer (&workspace);
}

/* The first kind comes last, so that its maze ends the file. A file that was cut short then lacks
 * some rows and is refused, and a lesson can keep the maze apart from the rest. */
static GPtrArray *
list_kept_scenes (CaromWorkspace *workspace)
{
  GPtrArray *scenes = g_ptr_array_new ();
  guint n_kinds = 0;

  while (carom_simulation_kinds[n_kinds] != NULL)
    n_kinds++;
  for (guint i = 1; i <= n_kinds; i++)
    {
      CaromScene *scene =
          carom_workspace_find_scene (workspace, carom_simulation_kinds[i % n_kinds]->get_type ());

      if (scene != NULL && carom_workspace_keeps_scene (workspace, scene))
        g_ptr_array_add (scenes, scene);
    }
  return scenes;
}

/* The oldest that can hold it all, so that most scenes open in an older Carom. */
static int
choose_version (GPtrArray *scenes, GKeyFile *file)
{
  int version = carom_key_file_has_program (file) ? 2 : 1;

  for (guint i = 0; i < scenes->len; i++)
    version = MAX (version, carom_scene_get_kind (scenes->pdata[i])->first_version);
  return version;
}

char *
carom_workspace_format (CaromWorkspace *workspace)
{
  g_autoptr (GPtrArray) scenes = list_kept_scenes (workspace);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", 1);
  g_key_file_set_string (file, HEADER, "Simulation",
                         carom_scene_get_kind (carom_workspace_get_scene (workspace))->name);
  for (guint i = 0; i < scenes->len; i++)
    carom_marks_write_keys (scenes->pdata[i], &carom_scene_get_kind (scenes->pdata[i])->marks,
                            file);
  carom_figures_write_keys (workspace, file);
  for (guint i = 0; i < scenes->len; i++)
    carom_scene_get_kind (scenes->pdata[i])
        ->write (carom_scene_get_simulation (scenes->pdata[i]), file);
  g_key_file_set_integer (file, HEADER, "Version", choose_version (scenes, file));
  return g_key_file_to_data (file, NULL, NULL);
}

CaromWorkspace *
carom_workspace_load (GFile *file, GError **error)
{
  g_autofree char *text = carom_text_load (file, error);
  CaromWorkspace *workspace = text != NULL ? carom_workspace_parse (text, error) : NULL;

  if (workspace == NULL)
    carom_error_name_file (error, file);
  return workspace;
}

gboolean
carom_workspace_save (CaromWorkspace *workspace, GFile *file, GError **error)
{
  g_autofree char *text = carom_workspace_format (workspace);

  if (!carom_text_save (file, text, error))
    return FALSE;

  carom_workspace_mark_saved (workspace);
  return TRUE;
}
