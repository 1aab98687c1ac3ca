/* What goal.c is made of. */

#pragma once

#include "core/scene/workspace.h"

/* --- Facts about a figure, such as "inside" or "result=50" --- */

gboolean carom_figure_check_facts (CaromFigureKind kind, const char *const *facts, GError **error);
/* Whether they say nothing of the figure's numbers. */
gboolean carom_facts_are_of_program (const char *const *facts);
/* Why they do not all hold, or NULL if they do. */
char *carom_figure_find_shortfall (CaromFigureStore *figures, CaromFigureKind kind,
                                   const char *const *facts, GCancellable *cancellable);

/* --- The parts of a scene that a goal may put off limits --- */

/* Those of the page in front. Free only the array. */
const char **carom_workspace_list_parts (CaromWorkspace *workspace);

/* The name, for the user, of a part that differs from @start's and is not among @allowed, which has
 * a bit for each part. NULL if there is none. @workspace must have @start's kind of scene. */
const char *carom_workspace_find_change (CaromWorkspace *start, CaromWorkspace *workspace,
                                         guint allowed);
