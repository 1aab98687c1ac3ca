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

typedef struct _CaromRecoveryFile CaromRecoveryFile;

CaromRecoveryFile *carom_recovery_file_new (GError **error);
CaromRecoveryFile *carom_recovery_file_ref (CaromRecoveryFile *draft);

/* The last unref leaves the draft to be claimed, unless it was discarded. */
void carom_recovery_file_unref (CaromRecoveryFile *draft);
void carom_recovery_file_discard (CaromRecoveryFile *draft);

/* All the drafts that nobody has, the newest first. */
GPtrArray *carom_recovery_files_claim (void);

/* These are of a draft that was claimed, and as it was then. */
const char *carom_recovery_file_get_title (const CaromRecoveryFile *draft);
GDateTime *carom_recovery_file_get_time (const CaromRecoveryFile *draft);

/* These two may run on a thread. Errors name the draft's file. Work that is read has no file if
 * that has changed since, so that saving it cannot replace something newer. */
gboolean carom_recovery_file_write (CaromRecoveryFile *draft, const CaromWork *work,
                                    GError **error);
gboolean carom_recovery_file_read (const CaromRecoveryFile *draft, CaromWork *work, GError **error);

GFile *carom_recovery_file_get_file (const CaromRecoveryFile *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromRecoveryFile, carom_recovery_file_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromWork, carom_work_clear)
