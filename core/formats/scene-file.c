#include "core/formats/scene-file.h"

#include "core/base/error.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/formats/bounce-keys.h"
#include "core/formats/figure-keys.h"
#include "core/formats/flight-keys.h"
#include "core/formats/mark-keys.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom"
#define MARK_GROUPS(prefix) \
  { \
    prefix "Place", prefix "Breakpoints", prefix "Bookmarks" \
  }

typedef struct
{
  const char *name;
  GType (*get_type) (void);
  CaromSimulation *(*read) (CaromKeyReader *reader, GError **error);
  void (*write) (CaromSimulation *simulation, GKeyFile *file);
  const char *main_group; /* A file that has it has such a scene. */
  CaromMarkGroups marks;
} SimulationFormat;

static const SimulationFormat formats[] = {
  { "ship", carom_ship_get_type, carom_ship_read_keys, carom_ship_write_keys, CAROM_SHIP_GROUP,
    MARK_GROUPS (CAROM_SHIP_GROUP " ") },
  { "asteroid", carom_asteroid_get_type, carom_asteroid_read_keys, carom_asteroid_write_keys,
    CAROM_ASTEROID_GROUP, MARK_GROUPS (CAROM_ASTEROID_GROUP " ") },
  /* Last, as its maze is long. */
  { "bounce", carom_bounce_get_type, carom_bounce_read_keys, carom_bounce_write_keys,
    CAROM_MAZE_GROUP, MARK_GROUPS ("") },
};

static const SimulationFormat *
get_format (CaromSimulation *simulation)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (formats[i].get_type () == G_OBJECT_TYPE (simulation))
      return &formats[i];
  g_assert_not_reached ();
}

const char *
carom_simulation_get_name (CaromSimulation *simulation)
{
  return get_format (simulation)->name;
}

static const SimulationFormat *
find_format (const char *name, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (name, formats[i].name) == 0)
      return &formats[i];

  g_autofree char *excerpt = carom_text_excerpt (name);
  carom_reject (error, _ ("This Carom has no simulation called “%s”; use bounce, ship or asteroid"),
                excerpt);
  return NULL;
}

GType
carom_simulation_type_from_name (const char *name, GError **error)
{
  const SimulationFormat *format = find_format (name, error);

  return format != NULL ? format->get_type () : G_TYPE_INVALID;
}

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

static const SimulationFormat *
read_front_format (CaromKeyReader *reader, GError **error)
{
  g_autofree char *name = carom_key_reader_get_string (reader, HEADER, "Simulation", error);
  if (name == NULL)
    return NULL;

  const SimulationFormat *format = find_format (name, error);
  if (format == NULL)
    carom_key_blame (error, HEADER, "Simulation");
  return format;
}

static CaromScene *
read_scene (CaromKeyReader *reader, const SimulationFormat *format, GError **error)
{
  g_autoptr (CaromSimulation) simulation = format->read (reader, error);
  if (simulation == NULL)
    return NULL;

  g_autoptr (CaromScene) scene = carom_scene_new (simulation);
  return carom_marks_read_keys (reader, &format->marks, scene, error) ? g_steal_pointer (&scene)
                                                                      : NULL;
}

static gboolean
read_other_scenes (CaromKeyReader *reader, CaromWorkspace *workspace, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (carom_key_reader_has_group (reader, formats[i].main_group) &&
        carom_workspace_find_scene (workspace, formats[i].get_type ()) == NULL)
      {
        g_autoptr (CaromScene) scene = read_scene (reader, &formats[i], error);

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

  const SimulationFormat *format = read_front_format (reader, error);
  g_autoptr (CaromScene) front = format != NULL ? read_scene (reader, format, error) : NULL;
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

static CaromScene *
get_kept_scene (CaromWorkspace *workspace, const SimulationFormat *format)
{
  CaromScene *scene = carom_workspace_find_scene (workspace, format->get_type ());

  return scene != NULL && carom_workspace_keeps_scene (workspace, scene) ? scene : NULL;
}

char *
carom_workspace_format (CaromWorkspace *workspace)
{
  CaromSimulation *front = carom_scene_get_simulation (carom_workspace_get_scene (workspace));
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", CAROM_SCENE_FORMAT_VERSION);
  g_key_file_set_string (file, HEADER, "Simulation", carom_simulation_get_name (front));

  for (const SimulationFormat *format = formats; format < formats + G_N_ELEMENTS (formats);
       format++)
    if (get_kept_scene (workspace, format) != NULL)
      carom_marks_write_keys (get_kept_scene (workspace, format), &format->marks, file);
  carom_figures_write_keys (workspace, file);
  for (const SimulationFormat *format = formats; format < formats + G_N_ELEMENTS (formats);
       format++)
    if (get_kept_scene (workspace, format) != NULL)
      format->write (carom_scene_get_simulation (get_kept_scene (workspace, format)), file);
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
