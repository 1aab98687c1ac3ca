/* The program as a whole: its actions, and opening windows. */

#pragma once

#include <adwaita.h>

#define CAROM_TYPE_APPLICATION (carom_application_get_type ())
G_DECLARE_FINAL_TYPE (CaromApplication, carom_application, CAROM, APPLICATION, AdwApplication)

CaromApplication *carom_application_new (void);
