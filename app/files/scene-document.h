/* A workspace as a window's document. */

#pragma once

#include "app/files/document.h"

#define CAROM_SCENE_SUFFIX ".carom"

extern const CaromDocumentKind carom_scene_document;

/* Whether the text of a scene file would open. */
gboolean carom_scene_document_check (const char *text, GError **error);
