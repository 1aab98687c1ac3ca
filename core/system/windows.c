#include "core/system/system.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <libintl.h>
#include <share.h>
#include <shlobj.h>
#include <windows.h>

/* --- Starting --- */

/* GLib would choose the local AppData, which does not follow a pupil to another computer, and which
 * many schools wipe. The settings are in the user's registry, which roams already. */
static void
keep_work_in_roaming_profile (void)
{
  wchar_t *wide = NULL;

  if (SUCCEEDED (SHGetKnownFolderPath (&FOLDERID_RoamingAppData, KF_FLAG_CREATE, NULL, &wide)))
    {
      g_autofree char *roaming = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);
      g_autofree char *own = g_build_filename (roaming, "carom", NULL);

      g_setenv ("XDG_STATE_HOME", roaming, FALSE);
      g_setenv ("XDG_DATA_HOME", own, FALSE); /* For the list of recent files. */
    }
  CoTaskMemFree (wide);
}

/* Unless it names a locale as Windows does, such a variable has gettext search all of Windows'
 * locales for every message, which is very slow. So LANGUAGE says it, and LC_MESSAGES hides it. */
static void
heed_locale_variables (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_MESSAGES", "LANG" };

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *locale = g_getenv (variables[i]);

      if (locale != NULL && *locale != '\0')
        {
          g_setenv ("LANGUAGE", locale, FALSE);
          g_setenv ("LC_MESSAGES", "English_United States", TRUE);
          g_unsetenv ("LC_ALL");
          return;
        }
    }
}

/* GLib and gettext would speak the language of the regional format. */
static void
speak_display_language (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  wchar_t list[256] = L"";
  ULONG size = G_N_ELEMENTS (list);
  ULONG n_names = 0;

  if (!GetUserPreferredUILanguages (MUI_LANGUAGE_NAME, &n_names, list, &size))
    return;

  for (const wchar_t *wide = list; *wide != L'\0'; wide += wcslen (wide) + 1)
    {
      g_autofree char *name = g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL);

      g_string_append_printf (names, "%s%s", wide == list ? "" : ":",
                              g_strdelimit (name, "-", '_'));
      /* English has no catalogue, so gettext would pass on to the next language. */
      if (g_str_has_prefix (name, "en_"))
        break;
    }
  g_setenv ("LANGUAGE", names->str, FALSE);
}

void
carom_system_prepare (void)
{
  keep_work_in_roaming_profile ();
  heed_locale_variables ();
  speak_display_language ();

  /* So that text is laid out as on Linux, in the fonts that come with Carom. */
  g_setenv ("PANGOCAIRO_BACKEND", "fc", TRUE);
  /* Or GIO would start a D-Bus server, which listens on a network port. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
}

GStrv
carom_system_dup_arguments (char **argv)
{
  return g_win32_get_command_line ();
}

static UINT console_code_page;

static void
restore_console (void)
{
  fflush (stdout);
  SetConsoleOutputCP (console_code_page);
}

static void
print_output (const char *text)
{
  fputs (text, stdout);
}

static void
print_error (const char *text)
{
  fputs (text, stderr);
}

void
carom_system_prepare_streams (void)
{
  _setmode (_fileno (stdout), _O_BINARY);
  _setmode (_fileno (stderr), _O_BINARY);

  /* GLib would convert to the console's code page, even on the way to a file. */
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_error);
  console_code_page = GetConsoleOutputCP ();
  if (SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
}

/* --- Carom's own files --- */

/* Carom runs from wherever it was installed or unpacked, so it is built with the prefix "/". */
char *
carom_system_locate (const char *folder)
{
  g_autofree char *root = g_win32_get_package_installation_directory_of_module (NULL);

  return g_build_filename (root, folder, NULL);
}

void
carom_system_bind_domain (const char *domain, const char *folder)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (folder, -1, NULL, NULL, NULL);

  wbindtextdomain (domain, wide);
}

/* They name their folder in a way that fails if it has letters from another script. */
void
carom_system_bind_libraries (void)
{
  static const char *const domains[] = { "gdk-pixbuf", "glib20", "gtk40", "libadwaita" };
  g_autofree char *folder = carom_system_locate ("share/locale");

  for (guint i = 0; i < G_N_ELEMENTS (domains); i++)
    carom_system_bind_domain (domains[i], folder);
}

/* --- Files --- */

/* A file that is open and not shared is locked, even on a server. */
int
carom_system_lock (const char *path)
{
  g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  return _wsopen (wide, _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
}

gboolean
carom_system_reserves_name (const char *name)
{
  return g_regex_match_simple ("^(CON|PRN|AUX|NUL|COM\\d|LPT\\d) *(\\.|$)", name, G_REGEX_CASELESS,
                               0);
}
