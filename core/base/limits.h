/* The largest sizes that Carom accepts. Past these, input is refused with a message that names the
 * limit. */

#pragma once

#define CAROM_MAX_MAZE_SIDE 2048
#define CAROM_MAX_BALLS 10000
#define CAROM_MAX_SPEED 64
#define CAROM_MAX_FRAME 10000000
#define CAROM_MAX_RATE 1000
#define CAROM_MAX_GIF_MINUTES 10
#define CAROM_MAX_FILE_MIB 64
#define CAROM_MAX_TABLE_MIB 1
#define CAROM_MAX_KEY_FILE_LINES 250000
#define CAROM_MAX_MEGAPIXELS 100
#define CAROM_MAX_CSV_ROWS 1000
#define CAROM_MAX_DIGITS 100
#define CAROM_MAX_EXPONENT 300
#define CAROM_MAX_TYPED_LEXEMES 200

/* Of a folder or a zip of homework. */
#define CAROM_MAX_PUPILS 2000
#define CAROM_MAX_HAND_IN_MIB 1
#define CAROM_MAX_TREE_FILES 20000
#define CAROM_MAX_TREE_MIB 512
#define CAROM_MAX_FOLDER_DEPTH 100
#define CAROM_MAX_ZIP_DEPTH 4
