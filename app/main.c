#include "app/application.h"
#include "app/preferences.h"
#include "core/base/language.h"

int
main (int argc, char **argv)
{
  carom_language_init ();
  carom_preferences_locate (argv[0]);

  g_autoptr (CaromApplication) application = carom_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
