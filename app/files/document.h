/* Where a window's scene comes from and goes to: opening, saving, and asking before changes are
 * lost. It emits "changed" when its title may have, and "opened" when it has another workspace. */

#pragma once

#include "app/files/recovery-file.h"
#include "core/debug/debugger.h"
#include "core/scene/workspace.h"

#include <adwaita.h>

#define CAROM_TYPE_DOCUMENT (carom_document_get_type ())
G_DECLARE_FINAL_TYPE (CaromDocument, carom_document, CAROM, DOCUMENT, GObject)

/* Starts with the six-ball demonstration. @window owns the document, and parents its dialogs. */
CaromDocument *carom_document_new (GtkWindow *window);

CaromWorkspace *carom_document_get_workspace (CaromDocument *self);

/* The debugger for a kind of simulation. It lasts as long as the document. */
CaromDebugger *carom_document_get_debugger_of (CaromDocument *self, GType type);

/* The actions save, save-as, and example with its name. */
GActionGroup *carom_document_get_actions (CaromDocument *self);

/* NULL for an example. */
GFile *carom_document_get_file (CaromDocument *self);
char *carom_document_dup_title (CaromDocument *self);

/* Each asks first if there are unsaved changes. @workspace was read from @file. */
void carom_document_open (CaromDocument *self, CaromWorkspace *workspace, GFile *file);
void carom_document_close (CaromDocument *self);

/* Opens a workspace that has no file. With @may_discard it does not ask. */
void carom_document_show (CaromDocument *self, CaromWorkspace *workspace, const char *title,
                          gboolean may_discard);

/* Whether it has only an example, unchanged. */
gboolean carom_document_is_unused (CaromDocument *self);

/* Puts @workspace, from @draft, in an unused document as unsaved work. @file may be NULL. */
void carom_document_recover (CaromDocument *self, CaromWorkspace *workspace, GFile *file,
                             CaromRecoveryFile *draft);
