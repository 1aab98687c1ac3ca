/* What the tests of saving share. */

#pragma once

#include "core/base/saving.h"
#include "core/base/text.h"
#include "tests/support/harness.h"

#define OLD "old"
#define NEW "a text too long for the disk"

static inline guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (carom_test_get_folder (), 0, NULL);
  guint n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files;
}

static inline void
assert_file_holds (GFile *file, const char *expected)
{
  g_autofree char *text = carom_text_load (file, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static inline void
assert_holds (const char *name, const char *expected)
{
  g_autoptr (GFile) file = carom_test_file_new (name);

  assert_file_holds (file, expected);
}

/* Two writes within a tick of the clock have one etag, so a test's old file is made older. */
static inline char *
backdate (GFile *file)
{
  g_assert_true (g_file_set_attribute_uint64 (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000000000,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
  return carom_file_dup_etag (file);
}
