#include "config.h"

#include "app/cli/command.h"
#include "core/base/language.h"
#include "core/system/system.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

typedef struct
{
  const char *name;
  CaromCommand *run;
  const char *parameters;
  const char *summary;
} Command;

static const Command commands[] = {
  { "trace", carom_command_trace, N_ ("[SCENE] --frames N"),
    N_ ("Run a scene and print its events as CSV") },
  { "fates", carom_command_fates, N_ ("[SCENE]"),
    N_ ("Count the fate of every free pixel in every direction") },
  { "save", carom_command_save, N_ ("[SCENE] -o FILE"),
    N_ ("Write a scene as one self-contained file") },
  { "render", carom_command_render, N_ ("[SCENE] --frame N -o FILE"),
    N_ ("Draw a scene as PNG, SVG or PDF, or animate it as a GIF") },
  { "export", carom_command_export, N_ ("[SCENE] --format pygame -o FILE.py"),
    N_ ("Write a bounce scene as a game of its own") },
  { "worksheet", carom_command_worksheet, N_ ("--seed N -o FILE.pdf"),
    N_ ("Make worksheets and their answer key") },
  { "maze", carom_command_maze, N_ ("FILE"), N_ ("Print a picture or a maze as text") },
  { "table", carom_command_table, N_ ("[FILE]"), N_ ("Print a bounce table as CSV, BASIC or C") },
  { "program", carom_command_program, N_ ("NAME"), N_ ("Print a built-in Lua program") },
  { "calc", carom_command_calc, N_ ("FIGURE NUMBER…"), N_ ("Work out a geometry figure exactly") },
  { "check", carom_command_check, N_ ("FIGURE FILE.lua"),
    N_ ("Count the cases that a figure’s program gets wrong") },
  { "homework", carom_command_homework, N_ ("[CODE]"),
    N_ ("Print a homework’s code, and write it as a web page") },
  { "mark", carom_command_mark, N_ ("FOLDER|ZIP"), N_ ("Mark a class’s homework answers, as CSV") },
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: carom-cli COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-11s%s\n", commands[i].name, _ (commands[i].summary));
  g_print ("\n%s\n", _ ("Each command has --help. --version prints Carom’s version."));
}

static gboolean
run_command (const Command *command, char **argv, GError **error)
{
  g_autofree char *name = g_strjoin (" ", CAROM_CLI_PROGRAM, command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->parameters));
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  return command->run (context, &arguments, error);
}

static gboolean
run (char **argv, GError **error)
{
  const char *name = argv[1];

  if (name == NULL)
    return carom_misused (error, _ ("Name a command"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run_command (&commands[i], argv + 1, error);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    puts (CAROM_CLI_PROGRAM " " CAROM_VERSION);
  else
    return carom_misused (error, _ ("There is no command “%s”"), name);
  return TRUE;
}

static gboolean
finish_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  const int code = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
               _ ("Could not write the output: %s"), g_strerror (code));
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = carom_system_dup_arguments (argv);
  g_autoptr (GError) error = NULL;

  carom_system_prepare ();
  carom_system_prepare_streams ();
  carom_language_init ();

  if (run (arguments, &error) && finish_output (&error))
    return CAROM_EXIT_DONE;

  if (error->domain != G_OPTION_ERROR)
    {
      carom_tell ("%s", error->message);
      return CAROM_EXIT_BAD_INPUT;
    }

  carom_tell ("%s (%s)", error->message, _ ("see --help"));
  return CAROM_EXIT_BAD_USAGE;
}
