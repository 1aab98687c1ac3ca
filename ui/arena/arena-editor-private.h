/* What the two halves of the editor share: arena-editor.c reads the pointer and the keys, and
 * arena-drag.c turns a drag into edits. */

#pragma once

#include "ui/arena/arena-editor.h"
#include "ui/common/panel.h"

typedef struct
{
  CaromArenaSetup setup;         /* As it was, but with any ball or guard that the press placed. */
  CaromArenaHandle handle;       /* None while a wall is drawn. */
  CaromLatticePoint press, grip; /* Where the pointer and the handle were. */
  gboolean is_by_key;
  gboolean rewinds; /* It holds a ball in flight, and only a start can be moved. */
  gboolean resumes_play;
  gboolean has_moved;
  gboolean has_edit;
} CaromArenaDrag;

struct _CaromArenaEditor
{
  GObject parent_instance;

  CaromCanvas *canvas;
  CaromArenaTool tool;
  CaromArenaMarks marks;
  CaromArenaDrag *drag;
  gboolean is_editing; /* The change that is being reported is its own. */
};

static inline CaromDebugger *
carom_arena_editor_get_debugger (CaromArenaEditor *self)
{
  return carom_panel_get_debugger (
      gtk_widget_get_ancestor (GTK_WIDGET (self->canvas), CAROM_TYPE_PANEL));
}

static inline CaromScene *
carom_arena_editor_get_scene (CaromArenaEditor *self)
{
  return carom_debugger_get_scene (carom_arena_editor_get_debugger (self));
}

static inline const CaromArenaSetup *
carom_arena_editor_get_setup (CaromArenaEditor *self)
{
  return carom_arena_get_setup (carom_scene_get_simulation (carom_arena_editor_get_scene (self)));
}

static inline guint
carom_arena_editor_get_frame (CaromArenaEditor *self)
{
  return carom_scene_get_place (carom_arena_editor_get_scene (self)).moment.frame;
}

void carom_arena_editor_announce (CaromArenaEditor *self);
void carom_arena_editor_choose (CaromArenaEditor *self, CaromArenaHandle handle);
/* What a press at @point would take hold of. */
CaromArenaHandle carom_arena_editor_pick (CaromArenaEditor *self, CaromLatticePoint point);

/* Starts to draw at @point, or to move @handle, as the tool has it. FALSE if there is nothing to
 * do. */
gboolean carom_arena_drag_begin (CaromArenaEditor *self, CaromLatticePoint point,
                                 CaromArenaHandle handle);
gboolean carom_arena_drag_to (CaromArenaEditor *self, CaromLatticePoint point, GError **error);
void carom_arena_drag_finish (CaromArenaEditor *self, CaromLatticePoint point);
/* Leaves whatever edit it has made. */
void carom_arena_drag_end (CaromArenaEditor *self);
