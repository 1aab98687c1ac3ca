#include "core/formats/mark-keys.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

/* A breakpoint's value is one of these, then its condition. */
#define ON "on:"
#define OFF "off:"

static gboolean
read_place (CaromKeyReader *reader, const char *group, CaromScene *scene, GError **error)
{
  const int n_actors = (int) carom_simulation_get_n_actors (carom_scene_get_simulation (scene));
  int frame = 0;
  int step = 0;
  int selected = 1;
  int rate = CAROM_DEFAULT_RATE;

  if (!carom_key_reader_get_int (reader, group, "Frame", 0, CAROM_MAX_FRAME, &frame, error) ||
      !carom_key_reader_get_int (reader, group, "Step", 0, G_MAXINT, &step, error) ||
      !carom_key_reader_get_int (reader, group, "Selected", 1, CAROM_MAX_BALLS, &selected, error) ||
      !carom_key_reader_get_int (reader, group, "Rate", 1, CAROM_MAX_RATE, &rate, error))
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

typedef gboolean (*AddFunc) (gpointer list, const char *key, const char *value, GError **error);

static gboolean
read_list (CaromKeyReader *reader, const char *group, AddFunc add, gpointer list, GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, group);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = carom_key_reader_get_string (reader, group, *key, error);

      if (value == NULL)
        return FALSE;
      if (!add (list, *key, value, error))
        return carom_key_blame (error, group, *key);
    }
  return TRUE;
}

static gboolean
add_breakpoint (gpointer scene, const char *key, const char *value, GError **error)
{
  if (g_ascii_strncasecmp (value, OFF, strlen (OFF)) == 0)
    return carom_scene_add_breakpoint (scene, value + strlen (OFF), FALSE, error);
  if (g_ascii_strncasecmp (value, ON, strlen (ON)) == 0)
    value += strlen (ON);
  return carom_scene_add_breakpoint (scene, value, TRUE, error);
}

static int
compare_frames (gconstpointer a, gconstpointer b, gpointer data)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static gboolean
add_note (gpointer notes, const char *key, const char *value, GError **error)
{
  int frame = 0;

  if (!carom_text_to_int (key, 0, CAROM_MAX_FRAME, &frame, error))
    return FALSE;
  if (g_tree_lookup (notes, GINT_TO_POINTER (frame)) != NULL)
    return carom_reject (error, _ ("Frame %d has a bookmark already"), frame);

  g_tree_insert (notes, GINT_TO_POINTER (frame), g_strdup (value));
  return TRUE;
}

/* A file may list them in any order, and the scene takes many quickly only in order of frame. */
static gboolean
read_bookmarks (CaromKeyReader *reader, const char *group, CaromScene *scene, GError **error)
{
  g_autoptr (GTree) notes = g_tree_new_full (compare_frames, NULL, NULL, g_free);

  if (!read_list (reader, group, add_note, notes, error))
    return FALSE;

  for (GTreeNode *node = g_tree_node_first (notes); node != NULL; node = g_tree_node_next (node))
    carom_scene_set_bookmark (scene, GPOINTER_TO_INT (g_tree_node_key (node)),
                              g_tree_node_value (node));
  return TRUE;
}

gboolean
carom_marks_read_keys (CaromKeyReader *reader, const CaromMarkGroups *groups, CaromScene *scene,
                       GError **error)
{
  return read_place (reader, groups->place, scene, error) &&
         read_list (reader, groups->breakpoints, add_breakpoint, scene, error) &&
         read_bookmarks (reader, groups->bookmarks, scene, error);
}

static void
write_place (CaromPlace place, GKeyFile *file, const char *group)
{
  g_key_file_set_uint64 (file, group, "Frame", place.moment.frame);
  if (!carom_moment_is_whole (place.moment))
    g_key_file_set_uint64 (file, group, "Step", place.moment.step);
  g_key_file_set_uint64 (file, group, "Selected", place.actor + 1);
  g_key_file_set_uint64 (file, group, "Rate", place.rate);
}

static void
write_numbered (GKeyFile *file, const char *group, guint number, const char *value)
{
  g_autofree char *key = g_strdup_printf ("%u", number);

  g_key_file_set_string (file, group, key, value);
}

void
carom_marks_write_keys (CaromScene *scene, const CaromMarkGroups *groups, GKeyFile *file)
{
  write_place (carom_scene_get_place (scene), file, groups->place);

  for (guint i = 0, n_written = 0; i < carom_scene_get_n_breakpoints (scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (scene, i);
      g_autofree char *value =
          g_strjoin (" ", breakpoint->enabled ? ON : OFF, breakpoint->condition, NULL);

      if (!carom_scene_breakpoint_sleeps (scene, i))
        write_numbered (file, groups->breakpoints, ++n_written, value);
    }

  for (guint i = 0; i < carom_scene_get_n_bookmarks (scene); i++)
    {
      const CaromBookmark *bookmark = carom_scene_get_bookmark (scene, i);

      write_numbered (file, groups->bookmarks, bookmark->frame, bookmark->note);
    }
}
