/* All that differs between Linux and Windows. Meson builds either unix.c or the others. */

#pragma once

#include <gio/gio.h>

/* --- Starting --- */

/* Tells the libraries where the user's things are, and which language and fonts to use. It
 * sets environment variables, so call it first in main(). */
void carom_system_prepare (void);

/* main()'s arguments, in the encoding of GLib's file names. */
GStrv carom_system_dup_arguments (char **argv);

/* Makes standard output and error carry the same bytes on every system. */
void carom_system_prepare_streams (void);

/* Where GApplication has no D-Bus by which to find a Carom that is running, these two stand in. The
 * first returns whether that Carom took the files in @arguments, and so this one may end. */
gboolean carom_system_hand_over (char **arguments);
void carom_system_accept_hand_overs (void);

/* --- Carom's own files --- */

/* Where a folder that config.h names is now. */
char *carom_system_locate (const char *folder);
void carom_system_bind_domain (const char *domain, const char *folder);

/* Has GTK and its kin find their own translations. Call it once they have started. */
void carom_system_bind_libraries (void);

/* --- Files --- */

/* Opens or makes the file at @path, and locks it until the descriptor is closed or the process
 * dies. It keeps out this process too. Returns -1, with errno set, if it cannot. */
int carom_system_lock (const char *path);

/* Whether @name is a device's, as "con.carom" is on Windows. */
gboolean carom_system_reserves_name (const char *name);

/* g_content_type_guess() and g_content_type_get_mime_type(), which on Windows would not look inside
 * a file. @name and @bytes may be NULL. */
char *carom_system_guess_type (const char *name, GBytes *bytes);
char *carom_system_dup_mime_type (const char *type);
/* A name for @type that a message can show. */
char *carom_system_describe_type (const char *type);

/* --- The window --- */

/* FALSE if OpenGL is not worth trying. */
gboolean carom_system_may_use_opengl (void);

/* Has each dialog that this thread shows open over the middle of its parent. */
void carom_system_center_dialogs (void);

/* The font that replaces the desktop's, and a style sheet to add to Carom's. Each may be NULL. */
const char *carom_system_get_font (void);
const char *carom_system_get_style (void);
