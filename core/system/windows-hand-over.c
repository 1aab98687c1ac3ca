/* The first Carom has a hidden window. A later one sends it the URIs of its files, a line each. */

#include "core/system/system.h"

#include <windows.h>

#define CLASS_NAME L"CaromHandOver"
#define PATIENCE_MS 5000

/* Another user's Carom, or one from another folder, is not this one. */
static wchar_t *
dup_title (void)
{
  g_autofree char *root = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *title = g_strjoin (" ", g_get_user_name (), root, NULL);

  return g_utf8_to_utf16 (title, -1, NULL, NULL, NULL);
}

gboolean
carom_system_hand_over (char **arguments)
{
  g_autofree wchar_t *title = dup_title ();
  g_autoptr (GString) uris = g_string_new (NULL);
  HWND first = FindWindowExW (HWND_MESSAGE, NULL, CLASS_NAME, title);
  DWORD process = 0;
  DWORD_PTR is_taken = FALSE;

  if (first == NULL)
    return FALSE;

  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      if (**argument == '-')
        return FALSE;

      g_autoptr (GFile) file = g_file_new_for_commandline_arg (*argument);
      g_autofree char *uri = g_file_get_uri (file);

      g_string_append_printf (uris, "%s\n", uri);
    }

  const COPYDATASTRUCT message = { 0, (DWORD) uris->len, uris->str };

  GetWindowThreadProcessId (first, &process);
  AllowSetForegroundWindow (process);
  return SendMessageTimeoutW (first, WM_COPYDATA, 0, (LPARAM) &message, SMTO_ABORTIFHUNG,
                              PATIENCE_MS, &is_taken) &&
         is_taken;
}

static void
open_uris (gpointer data)
{
  g_autofree char *lines = data;
  g_auto (GStrv) uris = g_uri_list_extract_uris (lines);
  GApplication *application = g_application_get_default ();

  if (*uris == NULL)
    g_application_activate (application);
  for (GStrv uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);

      g_application_open (application, &file, 1, "");
    }
  g_application_release (application);
}

static LRESULT CALLBACK
on_message (HWND window, UINT kind, WPARAM sender, LPARAM data)
{
  if (kind != WM_COPYDATA)
    return DefWindowProcW (window, kind, sender, data);

  const COPYDATASTRUCT *message = (const COPYDATASTRUCT *) data;

  /* A message may arrive in the middle of anything, so the files wait for the main loop. */
  g_application_hold (g_application_get_default ());
  g_idle_add_once (open_uris,
                   g_strndup (message->cbData > 0 ? message->lpData : "", message->cbData));
  return TRUE;
}

void
carom_system_accept_hand_overs (void)
{
  const WNDCLASSW class = {
    .lpfnWndProc = on_message,
    .hInstance = GetModuleHandleW (NULL),
    .lpszClassName = CLASS_NAME,
  };
  g_autofree wchar_t *title = dup_title ();

  RegisterClassW (&class);
  CreateWindowW (CLASS_NAME, title, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, class.hInstance, NULL);
}
