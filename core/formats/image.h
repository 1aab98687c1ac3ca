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

typedef struct _CaromImage CaromImage;

/* Errors name the file. */
CaromImage *carom_image_load (GFile *file, GError **error);
void carom_image_free (CaromImage *image);

int carom_image_get_width (const CaromImage *image);
int carom_image_get_height (const CaromImage *image);

/* 0xAARRGGBB, not premultiplied. */
guint32 carom_image_get_color (const CaromImage *image, int x, int y);

/* A text maze says itself where its walls are, so there is nothing to choose. */
gboolean carom_image_is_text (const CaromImage *image);

/* A sentence for the user if the picture was scaled to fit, or NULL. */
const char *carom_image_get_notice (const CaromImage *image);

/* Index 1 in an Atari picture, even if no pixel has it; otherwise dark. */
CaromWall carom_image_get_default_wall (const CaromImage *image);

/* The CaromWall values to offer in a list: the indices in use, or dark and light. */
GArray *carom_image_list_walls (const CaromImage *image);

/* The choice that makes this pixel a wall. FALSE for a transparent pixel, which is always free. */
gboolean carom_image_pick_wall (const CaromImage *image, int x, int y, CaromWall *wall);

/* Reads "dark", "light", a palette index or "#RRGGBB". */
gboolean carom_wall_parse (const char *text, CaromWall *wall, GError **error);

/* An Atari picture takes an index, and no other picture does; a text maze ignores @wall.
 * Fails for an index that no pixel has, and lists those in use. */
CaromMaze *carom_image_to_maze (const CaromImage *image, CaromWall wall, GError **error);

/* Black walls on white, a pixel for a pixel. Errors name the file. */
gboolean carom_maze_save_png (const CaromMaze *maze, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromImage, carom_image_free)
