#include "config.h"

#include "app/application.h"
#include "app/preferences.h"
#include "core/teach/lesson-course.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, CAROM_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  bindtextdomain (CAROM_COURSE_DOMAIN, CAROM_LOCALE_DIR);
  bind_textdomain_codeset (CAROM_COURSE_DOMAIN, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  carom_preferences_locate (argv[0]);

  g_autoptr (CaromApplication) application = carom_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
