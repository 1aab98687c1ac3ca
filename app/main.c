#include "app/application.h"
#include "app/preferences.h"
#include "app/software-renderer.h"
#include "core/base/language.h"
#include "core/system/system.h"

int
main (int argc, char **argv)
{
  carom_system_prepare ();

  g_auto (GStrv) arguments = carom_system_dup_arguments (argv);
  if (carom_system_hand_over (arguments))
    return 0;

  carom_language_init ();
  carom_preferences_locate (arguments[0]);
  carom_leave_out_unused_gl ();

  g_autoptr (CaromApplication) application = carom_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
