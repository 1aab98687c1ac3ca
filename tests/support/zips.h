/* Zips for tests to read, made in memory. */

#pragma once

#include <glib.h>

typedef struct _CaromTestZip CaromTestZip;

/* @password may be NULL. */
CaromTestZip *carom_test_zip_new (const char *password);

/* @name goes in as it is, so it may be in a code page. */
void carom_test_zip_add (CaromTestZip *zip, const char *name, const char *text);
void carom_test_zip_add_bytes (CaromTestZip *zip, const char *name, GBytes *contents);

/* Frees @zip. */
GBytes *carom_test_zip_end (CaromTestZip *zip);
void carom_test_zip_save (CaromTestZip *zip, const char *folder, const char *name);
