/* A user's program in place of the built-in bounce rule. It never changes, and any thread may use
 * it. docs/programs.md says what it is given, and how a move's event follows from what it does. */

#pragma once

#include "core/bounce/bounce.h"
#include "core/bounce/mirror.h"
#include "core/bounce/rule.h"
#include "core/programs/record.h"

/* So that no scene with a program can stall the window, these bound the work of one frame. */
#define CAROM_MAX_CUSTOM_MOVES 10000
#define CAROM_MAX_FRAME_INSTRUCTIONS 10000000

/* The names that a bounce program is given, and then NULL. */
extern const char *const carom_custom_rule_names[];

/* @draft is what the user has typed since @program, and does not run yet. It may be NULL. */
CaromCustomRule *carom_custom_rule_new (CaromProgram *program, const char *draft);
CaromCustomRule *carom_custom_rule_ref (CaromCustomRule *rule);
void carom_custom_rule_unref (CaromCustomRule *rule);

/* These take a NULL rule for the built-in one, and then give NULL. */
CaromProgram *carom_custom_rule_get_program (const CaromCustomRule *rule);
const char *carom_custom_rule_get_draft (const CaromCustomRule *rule);

/* The built-in one's, with the program's lines and variables. */
const CaromVocabulary *carom_custom_rule_get_vocabulary (const CaromCustomRule *rule,
                                                         CaromWays ways);

/* --- Running it. The setup must have a custom rule, and the start must be in its maze. --- */

typedef struct
{
  CaromMove move;        /* After an escape, its position is kept within an int. */
  CaromDirection column; /* Of the last cell that was read, or none if only a row was. */
  guint cost;
} CaromCustomMove;

CaromCustomMove carom_custom_rule_move (const CaromBounceSetup *setup, CaromStart start);

/* The same move, line by line. Its remarks of calls have the names below. */
CaromRecord *carom_custom_rule_record (const CaromBounceSetup *setup, CaromStart start);

#define CAROM_CALL_WALL "wall"
#define CAROM_CALL_TABLE "table" /* Its number is for carom_remark_get_cell(). */

CaromCell carom_remark_get_cell (const CaromRemark *remark);

typedef struct
{
  int x, y;
  gboolean is_wall;
} CaromProbe;

#define CAROM_MAX_LISTED_PROBES 256

/* The same move's first calls of wall(), in order, as CaromProbe. */
GArray *carom_custom_rule_list_probes (const CaromBounceSetup *setup, CaromStart start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromCustomRule, carom_custom_rule_unref)
