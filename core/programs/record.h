/* What one run of a program did, line by line. A debugger runs the program once, and then reveals
 * its record a step at a time. */

#pragma once

#include "core/programs/program.h"

/* A longer run is recorded up to here, and its last step then stands for all the rest. */
#define CAROM_MAX_RECORD_STEPS 1000
#define CAROM_MAX_RECORD_REMARKS 4000

typedef enum
{
  CAROM_REMARK_GLOBAL = 1 << 0, /* A variable's value, once the line has run. */
  CAROM_REMARK_LOCAL = 1 << 1,
  CAROM_REMARK_CALL = 1 << 2, /* Something that Carom was asked, such as wall(3, 4). */
  CAROM_REMARK_PRINT = 1 << 3,
  CAROM_REMARK_RETURN = 1 << 4,
} CaromRemarkKind;

typedef struct
{
  CaromRemarkKind kind;
  const char *name; /* Of the variable, or of what was called. Otherwise NULL. */
  char *text;       /* To show beside the line, such as "mask = 3". */
  gboolean is_whole;
  gint64 whole; /* A variable's value if it is a whole number, or 1 and 0 for true and false. */
} CaromRemark;

/* A line that ran. One that calls a function has a second step when that returns. */
typedef struct
{
  int line;
  guint first_remark;
  int last_line; /* Of the function that this step enters, or else 0. */
} CaromRecordStep;

/* Read the members freely. */
typedef struct
{
  CaromProgram *program;
  GArray *steps;   /* Of CaromRecordStep. A finished record has at least one. */
  GArray *remarks; /* Of CaromRemark, in order. */
  gboolean is_cut; /* It was over one of the limits above. */
  char *failure;   /* Why the run failed, or NULL. */
  int failed_line;
} CaromRecord;

CaromRecord *carom_record_new (CaromProgram *program);
CaromRecord *carom_record_ref (CaromRecord *record);
void carom_record_unref (CaromRecord *record);

/* --- Making one --- */

void carom_record_add_step (CaromRecord *record, int line);
/* The step that enters a function, which is written on these lines. */
void carom_record_add_entry (CaromRecord *record, int line, int last_line);
/* Adds it to the last step, and takes its text. */
void carom_record_add_remark (CaromRecord *record, CaromRemark remark);
/* Takes @failure. With a @line of 0, the run failed at its last step's. */
void carom_record_fail (CaromRecord *record, int line, char *failure);
/* For a run that ended with a wrong value in a global. It blames the line that last set it. */
void carom_record_fail_at_variable (CaromRecord *record, const char *name, char *failure);

/* --- Reading one, as it stood after its first @n_steps --- */

/* That of the latest of those steps, or 0 if there are none. */
int carom_record_get_line (const CaromRecord *record, guint n_steps);
/* How many remarks had been made. */
guint carom_record_count_remarks (const CaromRecord *record, guint n_steps);
/* The latest remark of one of @kinds about @name, or NULL. */
const CaromRemark *carom_record_find (const CaromRecord *record, guint n_steps,
                                      CaromRemarkKind kinds, const char *name);

/* The remarks of the latest of those steps, with commas between. */
char *carom_record_describe_step (const CaromRecord *record, guint n_steps);
/* What to show beside each line, by its number: the remarks of the last time that it ran. A line
 * that has not run, or not in the latest call of its function, has NULL. */
GPtrArray *carom_record_annotate (const CaromRecord *record, guint n_steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaromRecord, carom_record_unref)
