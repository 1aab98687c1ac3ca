/* The figures' part of a scene file. */

#pragma once

#include "core/formats/key-reader.h"
#include "core/scene/workspace.h"

gboolean carom_figures_read_keys (CaromKeyReader *reader, CaromWorkspace *workspace,
                                  GError **error);
void carom_figures_write_keys (CaromWorkspace *workspace, GKeyFile *file);
