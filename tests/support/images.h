/* Pictures for tests to read, made from the formats' descriptions. */

#pragma once

#include "core/formats/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Black walls on white. */
GdkPixbuf *carom_sample_pixbuf (const CaromMaze *maze);

/* @format is "gif", "pnm", or one that gdk-pixbuf writes. The first two take black and white. */
GByteArray *carom_sample_encode (GdkPixbuf *pixbuf, const char *format);

/* Reads @data from a file called @name in the scratch folder. */
CaromImage *carom_test_load_image (const char *name, const guint8 *data, gsize size,
                                   GError **error);

/* Cuts @file short at every @step bytes, and at each byte near its ends. Each stump must be refused
 * by name, or give every pixel of the whole. */
void carom_test_check_stumps (const char *name, const GByteArray *file, guint step);

/* Overwrites random bytes, many times. Each result must be a picture, or refused by name. */
void carom_test_check_damage (const char *name, const GByteArray *file);
