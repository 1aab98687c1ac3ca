#include "tests/support/zips.h"

#include <zip.h>

struct _CaromTestZip
{
  zip_source_t *memory;
  zip_t *archive;
  const char *password;
  GPtrArray *contents; /* libzip reads them only at the end. */
};

CaromTestZip *
carom_test_zip_new (const char *password)
{
  zip_source_t *memory = zip_source_buffer_create (NULL, 0, FALSE, NULL);
  const CaromTestZip zip = { memory, zip_open_from_source (memory, ZIP_TRUNCATE, NULL), password,
                             g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref) };

  zip_source_keep (memory);
  return g_memdup2 (&zip, sizeof zip);
}

/* For Windows, libzip is built without AES. */
static zip_uint16_t
choose_encryption (void)
{
  return zip_encryption_method_supported (ZIP_EM_AES_128, TRUE) ? ZIP_EM_AES_128
                                                                : ZIP_EM_TRAD_PKWARE;
}

void
carom_test_zip_add_bytes (CaromTestZip *zip, const char *name, GBytes *contents)
{
  zip_source_t *source = zip_source_buffer (zip->archive, g_bytes_get_data (contents, NULL),
                                            g_bytes_get_size (contents), FALSE);
  const zip_int64_t index = zip_file_add (zip->archive, name, source, ZIP_FL_ENC_GUESS);

  g_assert_cmpint (index, >=, 0);
  g_ptr_array_add (zip->contents, g_bytes_ref (contents));
  if (g_bytes_get_size (contents) == 0)
    zip_set_file_compression (zip->archive, index, ZIP_CM_STORE, 0);
  if (zip->password != NULL)
    g_assert_cmpint (
        zip_file_set_encryption (zip->archive, index, choose_encryption (), zip->password), ==, 0);
}

void
carom_test_zip_add (CaromTestZip *zip, const char *name, const char *text)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  carom_test_zip_add_bytes (zip, name, contents);
}

GBytes *
carom_test_zip_end (CaromTestZip *zip)
{
  zip_stat_t whole;

  g_assert_cmpint (zip_close (zip->archive), ==, 0);
  g_assert_cmpint (zip_source_stat (zip->memory, &whole), ==, 0);

  char *data = g_malloc (whole.size);

  g_assert_cmpint (zip_source_open (zip->memory), ==, 0);
  g_assert_cmpint (zip_source_read (zip->memory, data, whole.size), ==, whole.size);
  zip_source_free (zip->memory);
  g_ptr_array_unref (zip->contents);
  g_free (zip);
  return g_bytes_new_take (data, whole.size);
}

void
carom_test_zip_save (CaromTestZip *zip, const char *folder, const char *name)
{
  g_autoptr (GBytes) bytes = carom_test_zip_end (zip);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}
