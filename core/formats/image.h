/* A picture, or a text maze, of which some pixels are to become the walls. */

#pragma once

#include "core/bounce/maze.h"
#include "core/formats/grid.h"

#include <gio/gio.h>

/* By what percentage ink is darker than the paper around it. */
#define CAROM_MIN_THRESHOLD 1
#define CAROM_DEFAULT_THRESHOLD 12
#define CAROM_MAX_THRESHOLD 90

typedef enum
{
  CAROM_WALL_DARK,
  CAROM_WALL_LIGHT,
  CAROM_WALL_COLOR, /* Pixels near the colour 0xRRGGBB in `value`. */
  CAROM_WALL_INDEX, /* In an Atari picture, pixels with the palette index in `value`. */
  CAROM_WALL_INK,   /* Lines that are darker than their surroundings by the threshold in `value`. */
  CAROM_WALL_SYMBOLS, /* In a text grid, the cells that hold one of `symbols`. */
} CaromWallKind;

typedef struct
{
  CaromWallKind kind;
  guint32 value;
  CaromSymbolSet symbols;
} CaromWall;

typedef struct _CaromImage CaromImage;

/* Errors name the file. */
CaromImage *carom_image_load (GFile *file, GError **error);
void carom_image_free (CaromImage *image);

int carom_image_get_width (const CaromImage *image);
int carom_image_get_height (const CaromImage *image);

/* 0xAARRGGBB, not premultiplied. */
guint32 carom_image_get_color (const CaromImage *image, int x, int y);

/* NULL unless it is text. */
const CaromGrid *carom_image_get_grid (const CaromImage *image);

/* A sentence for the user if the picture was scaled to fit or lines were passed over, or NULL. */
const char *carom_image_get_notice (const CaromImage *image);

/* Index 1 in an Atari picture, even if no pixel has it; a grid's likely walls; otherwise dark. */
CaromWall carom_image_get_default_wall (const CaromImage *image);

/* Ink where the dark pixels are not the drawing, as in a photo; otherwise the default. */
CaromWall carom_image_suggest_wall (const CaromImage *image);

/* The CaromWall values to offer for a picture: the indices in use, or dark, light and ink. */
GArray *carom_image_list_walls (const CaromImage *image);

/* The choice that makes this pixel of a picture a wall. FALSE if it is transparent, and so free. */
gboolean carom_image_pick_wall (const CaromImage *image, int x, int y, CaromWall *wall);

/* Reads "dark", "light", "ink", a palette index or "#RRGGBB". */
gboolean carom_wall_parse (const char *text, CaromWall *wall, GError **error);

/* The same for a picture, and a list of symbols for a grid. */
gboolean carom_image_parse_wall (const CaromImage *image, const char *text, CaromWall *wall,
                                 GError **error);

/* An Atari picture takes an index, and no other picture does; a grid takes symbols.
 * Fails for an index that no pixel has, and lists those in use. */
CaromMaze *carom_image_to_maze (const CaromImage *image, CaromWall wall, GError **error);

/* Black walls on white, a pixel for a pixel. Errors name the file. */
gboolean carom_maze_save_png (const CaromMaze *maze, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromImage, carom_image_free)
