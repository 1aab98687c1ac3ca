#include "core/lessons/lesson-scenes.h"

#include "core/base/error.h"
#include "core/formats/examples.h"
#include "core/formats/scene-file.h"
#include "core/lessons/lesson.h"

#define SEPARATOR ": "

static char *
format_example (const CaromExample *example)
{
  g_autoptr (CaromScene) scene = carom_example_load (example);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  return carom_workspace_format (workspace);
}

static char *
read_example (CaromKeyReader *reader, const char *group, GError **error)
{
  g_autofree char *name = carom_key_reader_get_string (reader, group, "Example", error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  if (name == NULL)
    return NULL;

  for (const CaromExample *example = carom_examples; example->name != NULL; example++)
    g_strv_builder_add (builder, example->name);

  g_auto (GStrv) names = g_strv_builder_end (builder);
  const int index = carom_lesson_find_word (name, (const char *const *) names, error);

  if (index >= 0)
    return format_example (&carom_examples[index]);
  carom_key_blame (error, group, "Example");
  return NULL;
}

/* A scene that has its own Version is whole, and is laid over nothing. */
static char *
read_base (CaromKeyReader *reader, const char *group, const char *base, GError **error)
{
  g_autofree char *header = g_strconcat (group, SEPARATOR "Carom", NULL);

  if (carom_key_reader_has_key (reader, group, "Example"))
    return read_example (reader, group, error);
  if (carom_key_reader_has_key (reader, header, "Version"))
    return g_strdup ("");
  return base != NULL ? g_strdup (base) : format_example (&carom_examples[0]);
}

static gboolean
lay_figure (const char *text, GKeyFile *scene, GError **error)
{
  const gsize length = strcspn (text, " \t");
  g_autofree char *name = g_strndup (text, length);
  const char *names[CAROM_N_FIGURES + 1] = { NULL };

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    names[kind] = carom_figure_types[kind].name;

  const int kind = carom_lesson_find_word (name, names, error);
  g_autoptr (CaromFigure) figure =
      kind >= 0 ? carom_figure_parse (kind, text + length, error) : NULL;

  if (figure == NULL)
    return FALSE;

  g_key_file_set_boolean (scene, "Geometry", "Shown", TRUE);
  g_key_file_set_string (scene, "Geometry", "Figure", names[kind]);
  g_key_file_set_string (scene, "Figures", names[kind], text + length);
  return TRUE;
}

static gboolean
read_figure (CaromKeyReader *reader, const char *group, GKeyFile *scene, GError **error)
{
  if (!carom_key_reader_has_key (reader, group, "Figure"))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, group, "Figure", error);

  return text != NULL &&
         (lay_figure (text, scene, error) || carom_key_blame (error, group, "Figure"));
}

static gboolean
lay_group (CaromKeyReader *reader, const char *group, GKeyFile *scene, const char *part,
           GError **error)
{
  g_auto (GStrv) keys = carom_key_reader_get_keys (reader, group);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = carom_key_reader_get_string (reader, group, *key, error);

      if (value == NULL)
        return FALSE;
      g_key_file_set_string (scene, part, *key, value);
    }
  return TRUE;
}

/* The scene's own name for @name, if that is under @group. */
static const char *
find_part (const char *name, const char *group)
{
  if (!g_str_has_prefix (name, group) || !g_str_has_prefix (name + strlen (group), SEPARATOR))
    return NULL;

  const char *part = name + strlen (group) + strlen (SEPARATOR);

  return *part != '\0' ? part : NULL;
}

static gboolean
lay_groups (CaromKeyReader *reader, const char *group, GKeyFile *scene, GError **error)
{
  g_auto (GStrv) names = carom_key_reader_get_groups (reader);

  for (char **name = names; *name != NULL; name++)
    if (find_part (*name, group) != NULL &&
        !lay_group (reader, *name, scene, find_part (*name, group), error))
      return FALSE;
  return TRUE;
}

/* Names the group at fault as the lesson's file does. */
static void
pass_on (const GError *cause, const char *group, GError **error)
{
  if (*cause->message == '[')
    g_set_error (error, cause->domain, cause->code, "[%s" SEPARATOR "%s", group,
                 cause->message + 1);
  else
    g_set_error (error, cause->domain, cause->code, "[%s] %s", group, cause->message);
}

char *
carom_lesson_scene_read (CaromKeyReader *reader, const char *group, const char *base,
                         GError **error)
{
  g_autofree char *start = read_base (reader, group, base, error);
  g_autoptr (GKeyFile) scene = g_key_file_new ();
  g_autoptr (GError) cause = NULL;

  if (start == NULL || !g_key_file_load_from_data (scene, start, (gsize) -1, 0, error) ||
      !read_figure (reader, group, scene, error) || !lay_groups (reader, group, scene, error))
    return NULL;

  g_autofree char *text = g_key_file_to_data (scene, NULL, NULL);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_parse (text, &cause);

  if (workspace != NULL)
    return carom_workspace_format (workspace);
  pass_on (cause, group, error);
  return NULL;
}

gboolean
carom_lesson_scene_is_given (CaromKeyReader *reader, const char *group)
{
  g_auto (GStrv) names = carom_key_reader_get_groups (reader);

  for (char **name = names; *name != NULL; name++)
    if (g_str_equal (*name, group) || find_part (*name, group) != NULL)
      return TRUE;
  return FALSE;
}

void
carom_lesson_scene_write (const char *scene, GKeyFile *file, const char *group)
{
  g_autoptr (GKeyFile) source = g_key_file_new ();

  g_key_file_load_from_data (source, scene, (gsize) -1, G_KEY_FILE_NONE, NULL);

  g_auto (GStrv) parts = g_key_file_get_groups (source, NULL);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *name = g_strconcat (group, SEPARATOR, *part, NULL);
      g_auto (GStrv) keys = g_key_file_get_keys (source, *part, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_value (source, *part, *key, NULL);

          g_key_file_set_value (file, name, *key, value);
        }
    }
}
