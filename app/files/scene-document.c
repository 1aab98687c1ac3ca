#include "app/files/scene-document.h"

#include "core/catalog/scene-file.h"

#include <glib/gi18n.h>

static char *
format (gpointer workspace)
{
  return carom_workspace_format (workspace);
}

gboolean
carom_scene_document_check (const char *text, GError **error)
{
  g_autoptr (CaromWorkspace) workspace = carom_workspace_parse (text, error);

  return workspace != NULL;
}

static gboolean
is_modified (gpointer workspace)
{
  return carom_workspace_is_modified (workspace);
}

static void
mark_saved (gpointer workspace)
{
  carom_workspace_mark_saved (workspace);
}

const CaromDocumentKind carom_scene_document = {
  .work_kind = CAROM_WORK_SCENE,
  .suffix = CAROM_SCENE_SUFFIX,
  .save_title = N_ ("Save Scene"),
  .save_failure = N_ ("Could Not Save the Scene"),
  .format = format,
  .check = carom_scene_document_check,
  .is_modified = is_modified,
  .mark_saved = mark_saved,
};
