/* A picture, or a text maze, of which one colour is to become the walls. */

#pragma once

#include "core/bounce/maze.h"

#include <gio/gio.h>

typedef enum
{
  CAROM_WALL_DARK,
  CAROM_WALL_LIGHT,
  CAROM_WALL_COLOR, /* Pixels near the colour 0xRRGGBB in `value`. */
  CAROM_WALL_INDEX, /* In an Atari picture, pixels with the palette index in `value`. */
} CaromWallKind;

typedef struct
{
  CaromWallKind kind;
  guint32 value;
} CaromWall;

typedef struct _CaromPicture CaromPicture;

/* Errors name the file. */
CaromPicture *carom_picture_load (GFile *file, GError **error);
void carom_picture_free (CaromPicture *picture);

int carom_picture_get_width (const CaromPicture *picture);
int carom_picture_get_height (const CaromPicture *picture);

/* 0xAARRGGBB, not premultiplied. */
guint32 carom_picture_get_color (const CaromPicture *picture, int x, int y);

/* A text maze says itself where its walls are, so there is nothing to choose. */
gboolean carom_picture_is_text (const CaromPicture *picture);

/* A sentence for the user if the picture was scaled to fit, or NULL. */
const char *carom_picture_get_notice (const CaromPicture *picture);

/* Index 1 in an Atari picture, even if no pixel has it; otherwise dark. */
CaromWall carom_picture_get_default_wall (const CaromPicture *picture);

/* The CaromWall values to offer in a list: the indices in use, or dark and light. */
GArray *carom_picture_list_walls (const CaromPicture *picture);

/* The choice that makes this pixel a wall. FALSE for a transparent pixel, which is always free. */
gboolean carom_picture_pick_wall (const CaromPicture *picture, int x, int y, CaromWall *wall);

/* Reads "dark", "light", a palette index or "#RRGGBB". */
gboolean carom_wall_parse (const char *text, CaromWall *wall, GError **error);

/* An Atari picture takes an index, and no other picture does; a text maze ignores @wall.
 * Fails for an index that no pixel has, and lists those in use. */
CaromMaze *carom_picture_to_maze (const CaromPicture *picture, CaromWall wall, GError **error);

/* Black walls on white, a pixel for a pixel. Errors name the file. */
gboolean carom_maze_save_png (const CaromMaze *maze, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromPicture, carom_picture_free)
