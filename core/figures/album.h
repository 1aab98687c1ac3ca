/* A scene's seven figures, with their undo history and the way that they are shown. Signal:
 *
 *   changed (CaromAlbumChange)
 */

#pragma once

#include "core/geometry/figure.h"

#include <glib-object.h>

typedef enum
{
  CAROM_ALBUM_DRAFTED,
  CAROM_ALBUM_EDITED,
  CAROM_ALBUM_TURNED, /* Another figure is open. */
  CAROM_ALBUM_RESTYLED,
} CaromAlbumChange;

/* These are saved, but changing them is not an edit. */
typedef struct
{
  gboolean has_y_up; /* As in a textbook. */
  gboolean snaps_to_grid;
  gboolean snaps_to_lines;
  gboolean shows_differing_signs; /* What that test of a cone wrongly accepts. */
} CaromFigureStyle;

#define CAROM_TYPE_ALBUM (carom_album_get_type ())
G_DECLARE_FINAL_TYPE (CaromAlbum, carom_album, CAROM, ALBUM, GObject)

/* With each figure at its first preset. */
CaromAlbum *carom_album_new (void);

/* The open figure, or the draft of it. Valid until the next change. */
CaromFigure *carom_album_get_open (CaromAlbum *self);
CaromFigure *carom_album_get (CaromAlbum *self, CaromFigureKind kind);
void carom_album_turn_to (CaromAlbum *self, CaromFigureKind kind);

/* Shows @figure in place of the open one, until any other change. NULL withdraws it. */
void carom_album_draft (CaromAlbum *self, CaromFigure *figure);

/* Replaces the figure of the same kind, as one step to undo, and opens it. */
void carom_album_edit (CaromAlbum *self, CaromFigure *figure);

/* Undoing and redoing open the figure that they change. */
gboolean carom_album_can_undo (CaromAlbum *self);
gboolean carom_album_can_redo (CaromAlbum *self);
void carom_album_undo (CaromAlbum *self);
void carom_album_redo (CaromAlbum *self);
void carom_album_forget_edits (CaromAlbum *self);

CaromFigureStyle carom_album_get_style (CaromAlbum *self);
void carom_album_set_style (CaromAlbum *self, CaromFigureStyle style);

gboolean carom_album_is_modified (CaromAlbum *self);
void carom_album_mark_saved (CaromAlbum *self);
