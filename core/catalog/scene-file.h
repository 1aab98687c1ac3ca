/* The .carom file. docs/scene-format.md describes it. */

#pragma once

#include "core/scene/workspace.h"

#include <gio/gio.h>

#define CAROM_SCENE_FORMAT_VERSION 2

CaromWorkspace *carom_workspace_parse (const char *text, GError **error);
char *carom_workspace_format (CaromWorkspace *workspace);

/* Errors name the file. */
CaromWorkspace *carom_workspace_load (GFile *file, GError **error);

/* Replaces the file whole or not at all, and marks the workspace saved. */
gboolean carom_workspace_save (CaromWorkspace *workspace, GFile *file, GError **error);
