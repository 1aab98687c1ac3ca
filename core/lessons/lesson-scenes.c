#include "core/lessons/lesson-scenes.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/catalog/examples.h"
#include "core/catalog/scene-file.h"
#include "core/formats/bounce-keys.h"

#include <glib/gi18n-lib.h>

#define SEPARATOR ": "
#define SAME_AS "SameAs"

CaromSceneGroup
carom_lesson_name_scene (guint number)
{
  CaromSceneGroup group;

  g_snprintf (group.name, sizeof group.name, "Step %u%s", number / 2 + 1,
              number % 2 == 1 ? " Solution" : "");
  return group;
}

/* --- Reading --- */

static CaromFrozenScene *
freeze_example (const CaromExample *example)
{
  g_autoptr (CaromScene) scene = carom_example_load (example);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_new (scene);

  return carom_frozen_scene_new (workspace);
}

static CaromFrozenScene *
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
    return freeze_example (&carom_examples[index]);
  carom_key_blame (error, group, "Example");
  return NULL;
}

static const CaromFrozenScene *
read_maze_owner (CaromKeyReader *reader, const char *group, const CaromLesson *lesson, guint number,
                 GError **error)
{
  g_autofree char *name = carom_key_reader_get_string (reader, group, SAME_AS, error);
  if (name == NULL)
    return NULL;

  for (guint i = 0; i < number; i++)
    {
      const CaromFrozenScene *scene = carom_lesson_get_scene (lesson, i);

      if (scene != NULL && scene->maze != NULL &&
          g_ascii_strcasecmp (name, carom_lesson_name_scene (i).name) == 0)
        return scene;
    }

  g_autofree char *excerpt = carom_text_excerpt (name);

  carom_reject (error, _ ("“%s” is not an earlier step or solution that has a maze"), excerpt);
  carom_key_blame (error, group, SAME_AS);
  return NULL;
}

/* The text that the scene's own keys are laid over. One that has its own Version is whole. */
static char *
read_base (CaromKeyReader *reader, const CaromLesson *lesson, guint number,
           const CaromFrozenScene *base, GError **error)
{
  const CaromSceneGroup group = carom_lesson_name_scene (number);
  g_autofree char *header = g_strconcat (group.name, SEPARATOR "Carom", NULL);
  g_autofree char *maze_group = g_strconcat (group.name, SEPARATOR CAROM_MAZE_GROUP, NULL);
  g_autoptr (CaromFrozenScene) example = NULL;

  if (carom_key_reader_has_key (reader, group.name, "Example"))
    {
      example = read_example (reader, group.name, error);
      if (example == NULL)
        return NULL;
    }
  else if (carom_key_reader_has_key (reader, header, "Version"))
    base = NULL;
  else if (base == NULL)
    example = freeze_example (&carom_examples[0]);
  if (example != NULL)
    base = example;

  const CaromFrozenScene *maze_owner = base;

  if (carom_key_reader_has_key (reader, maze_group, SAME_AS))
    {
      maze_owner = read_maze_owner (reader, maze_group, lesson, number, error);
      if (maze_owner == NULL)
        return NULL;
    }
  return g_strconcat (base != NULL ? base->head : "",
                      maze_owner != NULL ? carom_frozen_scene_get_maze (maze_owner) : "", NULL);
}

static gboolean
lay_figure (const char *text, GKeyFile *scene, GError **error)
{
  const gsize length = strcspn (text, " \t");
  g_autofree char *name = g_strndup (text, length);
  const char *names[CAROM_N_FIGURES + 1] = { NULL };

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    names[kind] = carom_figure_kind_get_name (kind);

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
      g_autofree char *value = carom_key_reader_get_verbatim (reader, group, *key, error);

      if (value == NULL)
        return FALSE;
      if (!g_str_equal (part, CAROM_MAZE_GROUP) || !g_str_equal (*key, SAME_AS))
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

CaromFrozenScene *
carom_lesson_scene_read (CaromKeyReader *reader, const CaromLesson *lesson, guint number,
                         const CaromFrozenScene *base, GError **error)
{
  const CaromSceneGroup group = carom_lesson_name_scene (number);
  g_autofree char *start = read_base (reader, lesson, number, base, error);
  g_autoptr (GKeyFile) scene = g_key_file_new ();
  g_autoptr (GError) cause = NULL;

  if (start == NULL || !g_key_file_load_from_data (scene, start, (gsize) -1, 0, error) ||
      !read_figure (reader, group.name, scene, error) ||
      !lay_groups (reader, group.name, scene, error))
    return NULL;

  g_autofree char *text = g_key_file_to_data (scene, NULL, NULL);
  g_autoptr (CaromWorkspace) workspace = carom_workspace_parse (text, &cause);

  if (workspace != NULL)
    return carom_lesson_freeze (lesson, workspace);
  pass_on (cause, group.name, error);
  return NULL;
}

gboolean
carom_lesson_scene_is_given (CaromKeyReader *reader, guint number)
{
  const CaromSceneGroup group = carom_lesson_name_scene (number);
  g_auto (GStrv) names = carom_key_reader_get_groups (reader);

  for (char **name = names; *name != NULL; name++)
    if (g_str_equal (*name, group.name) || find_part (*name, group.name) != NULL)
      return TRUE;
  return FALSE;
}

/* --- Writing --- */

/* The rows in which @scene's maze differs from @other's, or NULL unless they are mostly the same.
 */
static char *
dup_changed_rows (const CaromFrozenScene *scene, const CaromFrozenScene *other)
{
  const char *maze = carom_frozen_scene_get_maze (scene);
  const char *other_maze = carom_frozen_scene_get_maze (other);
  const gsize size = g_bytes_get_size (scene->maze) - 1;
  g_autoptr (GString) rows = g_string_new (NULL);

  if (size != g_bytes_get_size (other->maze) - 1)
    return NULL;

  /* In mazes of one shape, each row is at the same offset. */
  for (gsize start = 0, length; start < size; start += length)
    {
      length = strcspn (maze + start, "\n") + 1;
      if (memcmp (maze + start, other_maze + start, length) != 0)
        g_string_append_len (rows, maze + start, (gssize) length);
    }
  return rows->len < size / 2 ? g_strdup (rows->str) : NULL;
}

/* The scene's maze as the name of an earlier one and the rows that differ, or else NULL. */
static char *
refer_to_maze (const CaromLesson *lesson, guint number)
{
  const CaromFrozenScene *scene = carom_lesson_get_scene (lesson, number);
  guint owner = number;

  if (scene == NULL || scene->maze == NULL)
    return NULL;

  /* The first that is the same, or else the last, which is the likeliest to be similar. */
  for (guint i = 0; i < number; i++)
    {
      const CaromFrozenScene *other = carom_lesson_get_scene (lesson, i);

      if (other != NULL && other->maze != NULL)
        owner = i;
      if (other != NULL && other->maze == scene->maze)
        break;
    }

  g_autofree char *rows =
      owner < number ? dup_changed_rows (scene, carom_lesson_get_scene (lesson, owner)) : NULL;

  if (rows == NULL)
    return NULL;
  return g_strdup_printf ("\n[" CAROM_MAZE_GROUP "]\n" SAME_AS "=%s\n%s",
                          carom_lesson_name_scene (owner).name, rows);
}

gboolean
carom_lesson_repeats_a_maze (const CaromLesson *lesson)
{
  for (guint i = 0; i < carom_lesson_count_scenes (lesson); i++)
    {
      g_autofree char *reference = refer_to_maze (lesson, i);

      if (reference != NULL)
        return TRUE;
    }
  return FALSE;
}

void
carom_lesson_scene_write (const CaromLesson *lesson, guint number, gboolean shares_maze,
                          GString *text)
{
  const CaromFrozenScene *scene = carom_lesson_get_scene (lesson, number);
  if (scene == NULL)
    return;

  g_autofree char *reference = shares_maze ? refer_to_maze (lesson, number) : NULL;
  g_autofree char *opening =
      g_strconcat ("\n[", carom_lesson_name_scene (number).name, SEPARATOR, NULL);
  g_autoptr (GString) groups = g_string_new ("\n");

  g_string_append (groups, scene->head);
  g_string_append (groups, reference != NULL ? reference : carom_frozen_scene_get_maze (scene));
  g_string_replace (groups, "\n[", opening, 0);
  g_string_append_len (text, groups->str, (gssize) groups->len);
}
