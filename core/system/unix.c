#define _DEFAULT_SOURCE /* NOLINT: the C library's switch for flock() and O_CLOEXEC. */

#include "core/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <sys/file.h>

void
carom_system_prepare (void)
{
}

GStrv
carom_system_dup_arguments (char **argv)
{
  return g_strdupv (argv);
}

void
carom_system_prepare_streams (void)
{
}

gboolean
carom_system_hand_over (char **arguments)
{
  return FALSE;
}

void
carom_system_accept_hand_overs (void)
{
}

char *
carom_system_locate (const char *folder)
{
  return g_strdup (folder);
}

void
carom_system_bind_domain (const char *domain, const char *folder)
{
  bindtextdomain (domain, folder);
}

void
carom_system_bind_libraries (void)
{
}

/* Not fcntl()'s kind of lock, which a process may take twice. */
int
carom_system_lock (const char *path)
{
  const int lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  if (lock < 0 || flock (lock, LOCK_EX | LOCK_NB) == 0)
    return lock;

  const int cause = errno;
  g_close (lock, NULL);
  errno = cause;
  return -1;
}

gboolean
carom_system_reserves_name (const char *name)
{
  return FALSE;
}

char *
carom_system_guess_type (const char *name, GBytes *bytes)
{
  gsize size = 0;
  const guchar *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return g_content_type_guess (name, data, size, NULL);
}

char *
carom_system_dup_mime_type (const char *type)
{
  return g_content_type_get_mime_type (type);
}

char *
carom_system_describe_type (const char *type)
{
  return g_content_type_get_description (type);
}

/* The free drivers' devices, NVIDIA's, and that of Linux under Windows. */
gboolean
carom_system_may_use_opengl (void)
{
  static const char *const devices[] = { "/dev/dri", "/dev/nvidiactl", "/dev/dxg" };

  for (guint i = 0; i < G_N_ELEMENTS (devices); i++)
    if (g_file_test (devices[i], G_FILE_TEST_EXISTS))
      return TRUE;
  return FALSE;
}

/* The window manager does. */
void
carom_system_center_dialogs (void)
{
}

const char *
carom_system_get_font (void)
{
  return NULL;
}

const char *
carom_system_get_style (void)
{
  return NULL;
}
