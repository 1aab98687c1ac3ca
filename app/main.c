#include "app/application.h"
#include "app/preferences.h"
#include "app/software-renderer.h"
#include "core/base/language.h"

int
main (int argc, char **argv)
{
  carom_language_init ();
  carom_preferences_locate (argv[0]);
  carom_leave_out_unused_gl ();

  g_autoptr (CaromApplication) application = carom_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
