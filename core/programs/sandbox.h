/* Runs one program, as often as it is asked to, each time afresh and within the limits. The program
 * reaches nothing but what its host gives it. One thread at a time may use a sandbox. */

#pragma once

#include "core/programs/record.h"

#include <lua.h>

#define CAROM_MAX_INSTRUCTIONS 100000

/* Where the table of global variables stays on the stack. */
#define CAROM_GLOBALS 1

typedef struct _CaromSandbox CaromSandbox;

/* Gives the program its names. It must give a value to every variable that is to be set before a
 * run, so that setting one allocates nothing. What it leaves on the stack stays there. */
typedef void (*CaromFurnishFunc) (lua_State *lua, gpointer host);

CaromSandbox *carom_sandbox_new (CaromProgram *program, CaromFurnishFunc furnish, gpointer host);
void carom_sandbox_free (CaromSandbox *sandbox);

/* Puts the state back as it was furnished. Set the program's inputs in it, and then run it. */
lua_State *carom_sandbox_reset (CaromSandbox *sandbox);

/* Whether the program ran to its end. If so, it leaves @n_results on top of the stack. A @record,
 * unless NULL, gets the run's steps and any failure, and makes the run many times slower. */
gboolean carom_sandbox_run (CaromSandbox *sandbox, int n_results, CaromRecord *record);

/* Roughly how much work the last run was, in instructions. A short run counts as none. */
guint carom_sandbox_get_cost (const CaromSandbox *sandbox);

/* For the functions that a host gives the program. The record is NULL unless one is being made. */
gpointer carom_sandbox_get_host (lua_State *lua);
CaromRecord *carom_sandbox_get_record (lua_State *lua);
/* Ends the run with @message, a sentence, which it takes. It does not return. */
int carom_sandbox_fail (lua_State *lua, char *message);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromSandbox, carom_sandbox_free)
