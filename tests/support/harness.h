/* What every test program needs: tables of cases, files, and checks on messages. */

#pragma once

#include <gio/gio.h>

/* Gives each test a scratch folder of its own, which is kept only if a test fails. */
void carom_test_init (int *argc, char ***argv);

/* Adds "@prefix/name" for each element of an array of structs that start with their name. */
#define carom_test_add_cases(prefix, cases, test) \
  carom_test_add_table (prefix, cases, G_N_ELEMENTS (cases), sizeof (cases)[0], test)
void carom_test_add_table (const char *prefix, gconstpointer cases, gsize n_cases, gsize case_size,
                           GTestDataFunc test);

/* The same numbers in every run, so that a failure repeats. */
GRand *carom_test_rand_new (void);

const char *carom_test_get_folder (void);

/* These take a name in the scratch folder. */
GFile *carom_test_file_new (const char *name);
GFile *carom_test_write (const char *name, const char *text);
void carom_test_put (const char *name, const char *text);
void carom_test_put_bytes (const char *name, gconstpointer data, gsize size);
char *carom_test_read (const char *name);

/* A file under tests/data. */
char *carom_test_read_data (const char *name);

/* The path of other people's data, which is kept beside the checkout. If it is absent, this skips
 * the test and returns NULL. */
char *carom_test_find_shared (const char *name);

/* @text with every @old changed to @new. There must be at least one. */
char *carom_test_replace (const char *text, const char *old, const char *new);

/* @text with each decimal point as the tests' locale has it. It lasts until the test ends. */
const char *carom_test_localize (const char *text);

#define carom_assert_contains(text, part) carom_test_check_contains (text, part, G_STRLOC)
void carom_test_check_contains (const char *text, const char *part, const char *location);
