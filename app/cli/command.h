/* The commands of carom-cli, and how they report mistakes. */

#pragma once

#include <gio/gio.h>

#define CAROM_CLI_PROGRAM "carom-cli"

typedef enum
{
  CAROM_EXIT_DONE,
  CAROM_EXIT_BAD_INPUT,
  CAROM_EXIT_BAD_USAGE,
} CaromExit;

/* A command adds its options to @context and parses @arguments, whose first is its own name.
 * An error in the G_OPTION_ERROR domain is wrong usage; any other is bad input. */
typedef gboolean CaromCommand (GOptionContext *context, GStrv *arguments, GError **error);

CaromCommand carom_command_calc;
CaromCommand carom_command_check;
CaromCommand carom_command_export;
CaromCommand carom_command_fates;
CaromCommand carom_command_homework;
CaromCommand carom_command_mark;
CaromCommand carom_command_maze;
CaromCommand carom_command_program;
CaromCommand carom_command_render;
CaromCommand carom_command_save;
CaromCommand carom_command_table;
CaromCommand carom_command_trace;
CaromCommand carom_command_worksheet;

/* Prints one line on standard error. */
void carom_tell (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Sets a usage error and returns FALSE. */
gboolean carom_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Parses the options, and fails if more than one file is left. */
gboolean carom_parse_arguments (GOptionContext *context, GStrv *arguments, const char **file,
                                GError **error);

/* An argument is always a path, even one such as "lesson:1.txt" that looks like a URI. */
GFile *carom_file_new_for_argument (const char *argument);

/* Turns @error into a usage error about @option, and returns FALSE. */
gboolean carom_blame_option (GError **error, const char *option);

/* Puts the name of the file at @path, unless that is NULL, before @error, and returns FALSE. */
gboolean carom_name_input (GError **error, const char *path);
