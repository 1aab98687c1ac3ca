/* A scene's figures and their programs, with their undo history and the way that they are shown.
 * Signal:
 *
 *   changed (CaromFigureStoreChange)
 */

#pragma once

#include "core/figures/figure.h"
#include "core/programs/program.h"

#include <glib-object.h>

typedef enum
{
  CAROM_FIGURE_STORE_DRAFTED,
  CAROM_FIGURE_STORE_EDITED,
  CAROM_FIGURE_STORE_PROGRAMMED, /* A figure has another program or unfinished text. */
  CAROM_FIGURE_STORE_TURNED,     /* Another figure is open. */
  CAROM_FIGURE_STORE_RESTYLED,
} CaromFigureStoreChange;

#define CAROM_TYPE_FIGURE_STORE (carom_figure_store_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureStore, carom_figure_store, CAROM, FIGURE_STORE, GObject)

/* With each figure at its first preset. */
CaromFigureStore *carom_figure_store_new (void);

/* The open figure, or the draft of it. Valid until the next change. */
CaromFigure *carom_figure_store_get_open (CaromFigureStore *self);
CaromFigure *carom_figure_store_get (CaromFigureStore *self, CaromFigureKind kind);
void carom_figure_store_turn_to (CaromFigureStore *self, CaromFigureKind kind);

/* Shows @figure in place of the open one, until any change but one of code. NULL withdraws it. */
void carom_figure_store_draft (CaromFigureStore *self, CaromFigure *figure);

/* Replaces the figure of the same kind, as one step to undo, and opens it. */
void carom_figure_store_edit (CaromFigureStore *self, CaromFigure *figure);

/* The last one that compiled, which is the built-in right one until the user changes it. */
CaromProgram *carom_figure_store_get_program (CaromFigureStore *self, CaromFigureKind kind);
/* What has been typed since and does not run, or NULL. */
const char *carom_figure_store_get_unfinished (CaromFigureStore *self, CaromFigureKind kind);
gboolean carom_figure_store_has_own_code (CaromFigureStore *self, CaromFigureKind kind);

/* Replaces both, as one step to undo. If it @continues, and the last change was of the same code,
 * it joins that step. */
void carom_figure_store_edit_code (CaromFigureStore *self, CaromFigureKind kind,
                                   CaromProgram *program, const char *unfinished,
                                   gboolean continues);

/* Undoing and redoing open the figure that they change. */
gboolean carom_figure_store_can_undo (CaromFigureStore *self);
gboolean carom_figure_store_can_redo (CaromFigureStore *self);
void carom_figure_store_undo (CaromFigureStore *self);
void carom_figure_store_redo (CaromFigureStore *self);
void carom_figure_store_forget_edits (CaromFigureStore *self);

CaromFigureStyle carom_figure_store_get_style (CaromFigureStore *self);
void carom_figure_store_set_style (CaromFigureStore *self, CaromFigureStyle style);

gboolean carom_figure_store_is_modified (CaromFigureStore *self);
void carom_figure_store_mark_saved (CaromFigureStore *self);
