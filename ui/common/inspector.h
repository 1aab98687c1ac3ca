/* The value of every field of a simulation, under the names that conditions use. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_INSPECTOR (carom_inspector_get_type ())
G_DECLARE_FINAL_TYPE (CaromInspector, carom_inspector, CAROM, INSPECTOR, CaromPanel)
