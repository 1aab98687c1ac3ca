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

gboolean
carom_marks_read_keys (CaromKeyReader *reader, const CaromMarkGroups *groups, CaromScene *scene,
                       GError **error)
{
  return read_place (reader, groups->place, scene, error) &&
         read_list (reader, groups->breakpoints, add_breakpoint, scene, error) &&
         read_list (reader, groups->bookmarks, add_bookmark, scene, error);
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

  for (guint i = 0; i < carom_scene_get_n_breakpoints (scene); i++)
    {
      const CaromBreakpoint *breakpoint = carom_scene_get_breakpoint (scene, i);
      g_autofree char *value =
          g_strjoin (" ", breakpoint->enabled ? ON : OFF, breakpoint->condition, NULL);

      write_numbered (file, groups->breakpoints, i + 1, value);
    }

  for (guint i = 0; i < carom_scene_get_n_bookmarks (scene); i++)
    {
      const CaromBookmark *bookmark = carom_scene_get_bookmark (scene, i);

      write_numbered (file, groups->bookmarks, bookmark->frame, bookmark->note);
    }
}
