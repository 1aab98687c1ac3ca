/* Decides which window a file opens in. One that is open already has its window raised, and is read
 * again only if it has changed. */

#pragma once

#include "app/files/load.h"

/* In @window if that is of the right sort, and otherwise, or if it is NULL, in a new one. It
 * returns before the file is read. */
void carom_open_file (GtkWindow *window, GFile *file);
/* The same, whatever the file's name suggests. */
void carom_open_file_as (GtkWindow *window, GFile *file, CaromLoadKind kind);

/* In @window only if that replaces nothing of the user's. */
void carom_open_recovery_file (GtkWindow *window, CaromRecoveryFile *recovery);

/* Lets files be dropped on @window. The first opens there, and the others in windows of their own.
 */
void carom_accept_drops (GtkWindow *window);
