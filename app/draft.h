/* A copy of unsaved work, in the user's state folder. Whoever has the draft holds a lock on it,
 * which the system lets go when a process dies. So a draft that can be locked is one to recover,
 * and only one window of one process has it. */

#pragma once

#include <gio/gio.h>

typedef enum
{
  CAROM_WORK_SCENE,
  CAROM_WORK_LESSON,
  CAROM_WORK_ANSWERS,
  CAROM_N_WORK_KINDS,
} CaromWorkKind;

typedef struct
{
  CaromWorkKind kind;
  char *title;
  GFile *file; /* Where it is to be saved, or NULL. */
  char *text;  /* As such a file has it. */
} CaromWork;

void carom_work_clear (CaromWork *work);

typedef struct _CaromDraft CaromDraft;

CaromDraft *carom_draft_new (GError **error);
CaromDraft *carom_draft_ref (CaromDraft *draft);

/* The last unref leaves the draft to be claimed, unless it was discarded. */
void carom_draft_unref (CaromDraft *draft);
void carom_draft_discard (CaromDraft *draft);

/* All the drafts that nobody has, the newest first. */
GPtrArray *carom_drafts_claim (void);

/* These are of a draft that was claimed, and as it was then. */
const char *carom_draft_get_title (const CaromDraft *draft);
GDateTime *carom_draft_get_time (const CaromDraft *draft);

/* These two may run on a thread. Errors name the draft's file. Work that is read has no file if
 * that has changed since, so that saving it cannot replace something newer. */
gboolean carom_draft_write (CaromDraft *draft, const CaromWork *work, GError **error);
gboolean carom_draft_read (const CaromDraft *draft, CaromWork *work, GError **error);

GFile *carom_draft_get_file (const CaromDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromDraft, carom_draft_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromWork, carom_work_clear)
