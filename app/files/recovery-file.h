/* A copy of unsaved work, in the user's state folder. Whoever has the copy holds a lock on it,
 * which the system lets go when a process dies. So a copy that can be locked is one to recover,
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
  char *etag;  /* Of the version of that file which the work began from. */
  char *text;  /* As such a file has it. */
} CaromWork;

void carom_work_clear (CaromWork *work);

typedef struct _CaromRecoveryFile CaromRecoveryFile;

CaromRecoveryFile *carom_recovery_file_new (GError **error);
CaromRecoveryFile *carom_recovery_file_ref (CaromRecoveryFile *copy);

/* The last unref leaves the copy to be claimed, unless it was discarded. */
void carom_recovery_file_unref (CaromRecoveryFile *copy);
void carom_recovery_file_discard (CaromRecoveryFile *copy);

/* All the copies that nobody has, the newest first. */
GPtrArray *carom_recovery_files_claim (void);

/* These are of a copy that was claimed, and as it was then. The work is without its text. */
const CaromWork *carom_recovery_file_get_work (const CaromRecoveryFile *copy);
GDateTime *carom_recovery_file_get_time (const CaromRecoveryFile *copy);

/* It reads as a file of the work's own kind. */
GFile *carom_recovery_file_get_file (const CaromRecoveryFile *copy);
/* These two may run on a thread. */
gboolean carom_recovery_file_write (CaromRecoveryFile *copy, const CaromWork *work, GError **error);
/* The version of the work's file that saving may replace without asking. */
char *carom_recovery_file_dup_etag (const CaromRecoveryFile *copy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromRecoveryFile, carom_recovery_file_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromWork, carom_work_clear)
