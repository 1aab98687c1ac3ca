#include "core/formats/scene-file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "core/formats/bounce-keys.h"
#include "core/formats/figure-keys.h"

#include <glib/gi18n-lib.h>

#define HEADER "Carom"
#define PLACE "Place"
#define BOOKMARKS "Bookmarks"
#define BREAKPOINTS "Breakpoints"

/* A breakpoint's value is one of these, then its condition. */
#define ON "on:"
#define OFF "off:"

typedef struct
{
  const char *name;
  GType (*get_type) (void);
  CaromSimulation *(*read) (CaromKeyReader *reader, GError **error);
  void (*write) (CaromSimulation *simulation, GKeyFile *file);
} SimulationFormat;

static const SimulationFormat formats[] = {
  { "bounce", carom_bounce_get_type, carom_bounce_read_keys, carom_bounce_write_keys },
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

static CaromSimulation *
read_simulation (CaromKeyReader *reader, GError **error)
{
  g_autofree char *name = carom_key_reader_get_string (reader, HEADER, "Simulation", error);
  if (name == NULL)
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (name, formats[i].name) == 0)
      return formats[i].read (reader, error);

  g_autofree char *excerpt = carom_text_excerpt (name);
  carom_reject (error, _ ("This Carom has no simulation called “%s”"), excerpt);
  carom_key_blame (error, HEADER, "Simulation");
  return NULL;
}

static gboolean
read_place (CaromKeyReader *reader, CaromScene *scene, GError **error)
{
  const int n_actors = (int) carom_simulation_get_n_actors (carom_scene_get_simulation (scene));
  int frame = 0;
  int step = 0;
  int selected = 1;
  int rate = CAROM_DEFAULT_RATE;

  if (!carom_key_reader_get_int (reader, PLACE, "Frame", 0, CAROM_MAX_FRAME, &frame, error) ||
      !carom_key_reader_get_int (reader, PLACE, "Step", 0, G_MAXINT, &step, error) ||
      !carom_key_reader_get_int (reader, PLACE, "Selected", 1, CAROM_MAX_BALLS, &selected, error) ||
      !carom_key_reader_get_int (reader, PLACE, "Rate", 1, CAROM_MAX_RATE, &rate, error))
    return FALSE;

  /* An edit by hand may have removed the selected actor, or reset the frame and left the step. */
  const CaromPlace place = {
    .moment = { frame, frame > 0 && step > 0 ? (guint) step : CAROM_WHOLE_FRAME },
    .actor = selected <= n_actors ? selected - 1 : 0,
    .rate = rate,
  };
  carom_scene_set_place (scene, place);
  return TRUE;
}

static gboolean
add_breakpoint (CaromScene *scene, const char *key, const char *value, GError **error)
{
  if (g_ascii_strncasecmp (value, OFF, strlen (OFF)) == 0)
    return carom_scene_add_breakpoint (scene, value + strlen (OFF), FALSE, error);
  if (g_ascii_strncasecmp (value, ON, strlen (ON)) == 0)
    value += strlen (ON);
  return carom_scene_add_breakpoint (scene, value, TRUE, error);
}

static gboolean
add_bookmark (CaromScene *scene, const char *key, const char *value, GError **error)
{
  int frame = 0;

  if (!carom_text_to_int (key, 0, CAROM_MAX_FRAME, &frame, error))
    return FALSE;
  if (carom_scene_find_bookmark (scene, frame) != NULL)
    return carom_reject (error, _ ("Frame %d has a bookmark already"), frame);

  carom_scene_set_bookmark (scene, frame, value);
  return TRUE;
}

static gboolean
read_list (CaromKeyReader *reader, const char *group,
           gboolean (*add) (CaromScene *, const char *, const char *, GError **), CaromScene *scene,
           GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, group);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = carom_key_reader_get_string (reader, group, *key, error);

      if (value == NULL)
        return FALSE;
      if (!add (scene, *key, value, error))
        return carom_key_blame (error, group, *key);
    }
  return TRUE;
}

CaromBook *
carom_book_parse (const char *text, GError **error)
{
  if (strstr (text, "[" HEADER "]") == NULL)
    {
      carom_reject (error, _ ("This is not a Carom scene: it has no [Carom] group with a Version"));
      return NULL;
    }

  g_autoptr (CaromKeyReader) reader = carom_key_reader_new (text, error);
  if (reader == NULL || !check_version (reader, error))
    return NULL;

  g_autoptr (CaromSimulation) simulation = read_simulation (reader, error);
  if (simulation == NULL)
    return NULL;

  g_autoptr (CaromScene) scene = carom_scene_new (simulation);
  g_autoptr (CaromBook) book = carom_book_new (scene);
  if (!read_place (reader, scene, error) ||
      !read_list (reader, BREAKPOINTS, add_breakpoint, scene, error) ||
      !read_list (reader, BOOKMARKS, add_bookmark, scene, error) ||
      !carom_figures_read_keys (reader, book, error) || !carom_key_reader_finish (reader, error))
    return NULL;

  carom_book_mark_saved (book);
  return g_steal_pointer (&book);
}

static void
write_place (CaromPlace place, GKeyFile *file)
{
  g_key_file_set_uint64 (file, PLACE, "Frame", place.moment.frame);
  if (!carom_moment_is_whole (place.moment))
    g_key_file_set_uint64 (file, PLACE, "Step", place.moment.step);
  g_key_file_set_uint64 (file, PLACE, "Selected", place.actor + 1);
  g_key_file_set_uint64 (file, PLACE, "Rate", place.rate);
}

static void
write_numbered (GKeyFile *file, const char *group, guint number, const char *value)
{
  g_autofree char *key = g_strdup_printf ("%u", number);

  g_key_file_set_string (file, group, key, value);
}

char *
carom_book_format (CaromBook *book)
{
  CaromScene *scene = carom_book_get_scene (book);
  CaromSimulation *simulation = carom_scene_get_simulation (scene);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "Version", CAROM_SCENE_FORMAT_VERSION);
  g_key_file_set_string (file, HEADER, "Simulation", carom_simulation_get_name (simulation));
  write_place (carom_scene_get_place (scene), file);

  for (guint i = 0; i < carom_scene_get_n_breakpoints (scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (scene, i);
      g_autofree char *value =
          g_strjoin (" ", breakpoint->enabled ? ON : OFF, breakpoint->condition, NULL);

      write_numbered (file, BREAKPOINTS, i + 1, value);
    }

  for (guint i = 0; i < carom_scene_get_n_bookmarks (scene); i++)
    {
      const CaromBookmark *bookmark = carom_scene_get_bookmark (scene, i);

      write_numbered (file, BOOKMARKS, bookmark->frame, bookmark->note);
    }

  carom_figures_write_keys (book, file);
  get_format (simulation)->write (simulation, file);
  return g_key_file_to_data (file, NULL, NULL);
}

CaromBook *
carom_book_load (GFile *file, GError **error)
{
  g_autofree char *text = carom_text_load (file, error);
  CaromBook *book = text != NULL ? carom_book_parse (text, error) : NULL;

  if (book == NULL)
    carom_error_name_file (error, file);
  return book;
}

gboolean
carom_book_save (CaromBook *book, GFile *file, GError **error)
{
  g_autofree char *text = carom_book_format (book);

  if (!carom_text_save (file, text, error))
    return FALSE;

  carom_book_mark_saved (book);
  return TRUE;
}
