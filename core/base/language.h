/* Sets up the user's language, for the window and the command line alike. */

#pragma once

/* The course's words are translated apart from the program's. */
#define CAROM_COURSE_DOMAIN "carom-lessons"

/* Takes on the user's locale and finds the translations. Call it early in main(). */
void carom_language_init (void);
