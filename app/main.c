#include "app/application.h"
#include "app/preferences.h"
#include "core/base/language.h"

/* Older GTKs load the OpenGL driver even when asked to draw without it. */
static void
leave_out_unused_gl (void)
{
  if (gtk_check_version (4, 14, 0) != NULL && g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0)
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  carom_language_init ();
  carom_preferences_locate (argv[0]);
  leave_out_unused_gl ();

  g_autoptr (CaromApplication) application = carom_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
