#include "core/lessons/lesson-view.h"

#include "core/bounce/bounce.h"
#include "core/formats/scene-file.h"

#define NO_OVERLAYS "none"

typedef struct
{
  const char *overlays[8]; /* In the order of their bits. */
  const char *tabs[6];
} PageWords;

static const PageWords *
get_words (CaromWorkspace *workspace)
{
  static const PageWords figure = { { NULL }, { "working", "machines" } };
  static const PageWords bounce = {
    { "numbers", "arrows", "trails", "probes", "masks", "look-ups", "grid" },
    { "table", "steps", "events", "breaks", "fates" },
  };
  static const PageWords flight = {
    { "heading", "vectors", "trail", "wrapping", "boxes", "glides", "bearing" },
    { "sums", "values", "steps", "events", "breaks" },
  };

  if (carom_workspace_get_shows_figures (workspace))
    return &figure;
  return CAROM_IS_BOUNCE (carom_scene_get_simulation (carom_workspace_get_scene (workspace)))
             ? &bounce
             : &flight;
}

static gboolean
read_overlays (const CaromLessonStep *step, const PageWords *words, guint *overlays, GError **error)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_OVERLAYS);

  *overlays = *names == NULL ? G_MAXUINT : 0;
  if (g_ascii_strcasecmp (step->values[CAROM_LESSON_OVERLAYS], NO_OVERLAYS) == 0)
    return TRUE;

  for (char **name = names; *name != NULL; name++)
    {
      const int bit = carom_lesson_find_word (*name, words->overlays, error);

      if (bit < 0)
        return carom_lesson_key_blame (error, CAROM_LESSON_OVERLAYS);
      *overlays |= 1U << bit;
    }
  return TRUE;
}

gboolean
carom_lesson_view_read (CaromLessonView *view, const CaromLessonStep *step,
                        CaromWorkspace *workspace, GError **error)
{
  const PageWords *words = get_words (workspace);
  const int tab = carom_lesson_step_has (step, CAROM_LESSON_TAB)
                      ? carom_lesson_find_word (step->values[CAROM_LESSON_TAB], words->tabs, error)
                      : 0;

  if (tab < 0)
    return carom_lesson_key_blame (error, CAROM_LESSON_TAB);

  view->tab = words->tabs[tab];
  view->shows_fates = step->shows_fates;
  return read_overlays (step, words, &view->overlays, error);
}

void
carom_lesson_view_write (const CaromLessonView *view, CaromLessonStep *step,
                         CaromWorkspace *workspace)
{
  const PageWords *words = get_words (workspace);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint bit = 0; words->overlays[bit] != NULL; bit++)
    if (view->overlays & 1U << bit)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", words->overlays[bit]);
  if (names->len == 0 && *words->overlays != NULL)
    g_string_append (names, NO_OVERLAYS);

  carom_lesson_step_set (step, CAROM_LESSON_OVERLAYS, names->str);
  carom_lesson_step_set (step, CAROM_LESSON_TAB,
                         g_strv_contains (words->tabs, view->tab) ? view->tab : "");
  step->shows_fates = view->shows_fates;
  g_free (step->scene);
  step->scene = carom_workspace_format (workspace);
}
