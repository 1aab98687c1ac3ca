/* Lets the window tests pass over warnings that GTK gives whatever Carom does. */

#pragma once

/* @opening is how such a warning begins. */
void excuse_warning (const char *opening);
