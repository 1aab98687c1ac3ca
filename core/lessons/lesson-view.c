#include "core/lessons/lesson-view.h"

#include "core/catalog/simulation-kind.h"

#define NO_OVERLAYS "none"

static const CaromPageChoices *
get_choices (CaromWorkspace *workspace)
{
  static const CaromPageChoices figures = {
    .tabs = { "working", "why", "why-products", "why-area", "code", "machines" },
  };

  if (carom_workspace_get_shows_figures (workspace))
    return &figures;
  return &carom_scene_get_kind (carom_workspace_get_scene (workspace))->choices;
}

static gboolean
read_overlays (const CaromLessonStep *step, const CaromPageChoices *choices, guint *overlays,
               GError **error)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_OVERLAYS);
  const char *known[CAROM_MAX_OVERLAYS + 1] = { NULL };

  for (guint bit = 0; bit < CAROM_MAX_OVERLAYS; bit++)
    known[bit] = choices->overlays[bit].name;

  *overlays = *names == NULL ? G_MAXUINT : 0;
  if (g_ascii_strcasecmp (step->values[CAROM_LESSON_OVERLAYS], NO_OVERLAYS) == 0)
    return TRUE;

  for (char **name = names; *name != NULL; name++)
    {
      const int bit = carom_lesson_find_word (*name, known, error);

      if (bit < 0)
        return carom_lesson_key_blame (error, CAROM_LESSON_OVERLAYS);
      *overlays |= 1U << bit;
    }
  return TRUE;
}

gboolean
carom_lesson_view_read (CaromPageView *view, const CaromLessonStep *step, CaromWorkspace *workspace,
                        GError **error)
{
  const CaromPageChoices *choices = get_choices (workspace);
  const int tab =
      carom_lesson_step_has (step, CAROM_LESSON_TAB)
          ? carom_lesson_find_word (step->values[CAROM_LESSON_TAB], choices->tabs, error)
          : 0;

  if (tab < 0)
    return carom_lesson_key_blame (error, CAROM_LESSON_TAB);

  view->tab = choices->tabs[tab];
  view->shows_fates = step->shows_fates;
  return read_overlays (step, choices, &view->overlays, error);
}

void
carom_lesson_view_write (CaromPageView view, CaromLessonStep *step, CaromWorkspace *workspace)
{
  const CaromOverlayName *overlays = get_choices (workspace)->overlays;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint bit = 0; overlays[bit].name != NULL; bit++)
    if (view.overlays & 1U << bit)
      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", overlays[bit].name);
  if (names->len == 0 && overlays->name != NULL)
    g_string_append (names, NO_OVERLAYS);

  carom_lesson_step_set (step, CAROM_LESSON_OVERLAYS, names->str);
  carom_lesson_step_set (step, CAROM_LESSON_TAB, view.tab);
  step->shows_fates = view.shows_fates;
}

static gboolean
may_change (const CaromLessonStep *step, const CaromSimulationPart *part)
{
  g_auto (GStrv) names = carom_lesson_step_split (step, CAROM_LESSON_MAY_CHANGE);

  if (*names == NULL)
    return !part->must_be_named;
  return carom_lesson_find_word (part->name, (const char *const *) names, NULL) >= 0;
}

static CaromTools
find_steppers (const CaromLessonStep *step)
{
  static const CaromTools steppers[CAROM_N_LESSON_MOVES] = {
    [CAROM_LESSON_MOVE_SUB_STEP] = CAROM_TOOLS_LINES,
    [CAROM_LESSON_MOVE_EVENT] = CAROM_TOOLS_EVENTS,
    [CAROM_LESSON_MOVE_BREAKPOINT] = CAROM_TOOLS_HITS,
  };
  CaromTools tools = CAROM_TOOLS_NONE;
  CaromLessonMove move;

  for (guint i = 0; carom_lesson_step_get_move (step, i, &move); i++)
    tools |= steppers[move];
  return tools;
}

CaromTools
carom_lesson_step_find_tools (const CaromLessonStep *step, CaromWorkspace *workspace)
{
  const CaromSimulationKind *kind = carom_scene_get_kind (carom_workspace_get_scene (workspace));
  CaromTools tools = find_steppers (step) | (step->shows_controls ? CAROM_TOOLS_SETTINGS : 0);

  /* A figure is changed by dragging its points. */
  if (!carom_lesson_step_has (step, CAROM_LESSON_GOAL) ||
      carom_workspace_get_shows_figures (workspace))
    return tools;

  tools |= kind->goal_tools;
  for (guint i = 0; i < kind->n_parts; i++)
    if (may_change (step, &kind->parts[i]))
      tools |= kind->parts[i].tools;
  return tools;
}
