/* The tables in which a simulation describes itself. The debugger, conditions, traces and the
 * shared panels read these, and so never ask which simulation they have. */

#pragma once

#include <glib.h>

/* An actor is one of the things that move, such as a ball, counted from 0. */
#define CAROM_NO_ACTOR G_MAXUINT

/* Every simulation has a field for each of the four roles that the cursor answers for, and two are
 * named "line" and "event". Line 0, "end", ends the frame, and event 0 is no event. */
#define CAROM_LINE_END_OF_FRAME 0
#define CAROM_NO_EVENT 0

/* Bit n stands for event n, so a simulation has at most seven events. */
typedef guint8 CaromEventSet;

typedef enum
{
  CAROM_SEVERITY_NORMAL,
  CAROM_SEVERITY_WARNING,
  CAROM_SEVERITY_FAULT,
} CaromSeverity;

/* The shape that stands for an event on the timeline, from the plainest to the most striking. */
typedef enum
{
  CAROM_EVENT_MARK_TICK,
  CAROM_EVENT_MARK_RING,
  CAROM_EVENT_MARK_TRIANGLE,
  CAROM_EVENT_MARK_STAR,
  CAROM_EVENT_MARK_CROSS,
  CAROM_N_EVENT_MARKS,
} CaromEventMark;

/* One value of a field, which conditions may spell by name. */
typedef struct
{
  const char *name;
  const char *label; /* Untranslated. */
  int value;
} CaromTerm;

typedef enum
{
  /* The cursor answers for these. */
  CAROM_FIELD_FRAME,
  CAROM_FIELD_ACTOR, /* Counted from 1. */
  CAROM_FIELD_LINE,
  CAROM_FIELD_EVENT,
  /* The simulation answers for these. */
  CAROM_FIELD_OF_ACTOR,
  CAROM_FIELD_OF_WORLD,
} CaromFieldRole;

/* A named number that can be read at any sub-step, though it may have no value there. */
typedef struct
{
  const char *name;
  const char *label; /* Untranslated. */
  CaromFieldRole role;
  int key;      /* The simulation's own name for the field. */
  int min, max; /* The values to choose from; both 0 for a field without bounds. */
  const CaromTerm *terms;
  guint n_terms;
  gboolean is_fixed;    /* The value is a CaromFixed, which users read and write as a decimal. */
  gboolean is_numbered; /* A line that users give by its number. */
  gboolean is_variable; /* The user's program gives a value to this name. */
} CaromField;

/* A row of the pseudo-code. */
typedef struct
{
  int line; /* CAROM_NO_LINE for a row that is not a sub-step of its own. */
  guint indent;
  const char *text; /* Untranslated. */
} CaromListingRow;

#define CAROM_NO_LINE (-1)
#define CAROM_PATTERN_MAX_FIELDS 2

/* A ready-made kind of breakpoint: each field equals a chosen value, and @extra holds. */
typedef struct
{
  const char *label; /* Untranslated. */
  const char *fields[CAROM_PATTERN_MAX_FIELDS];
  const char *extra;
} CaromPattern;

typedef struct
{
  const CaromField *fields;
  guint n_fields;
  const CaromSeverity *severities; /* Indexed by event. */
  guint n_events;                  /* Including event 0. */
  const CaromListingRow *listing;
  guint n_listing_rows;
  const CaromPattern *patterns;
  guint n_patterns;
  const char *const *trace_columns; /* Field names, ending in NULL. */
  const char *example_condition;
  const char *prediction_condition; /* Where to stop, with an event still to come; may be NULL. */
  gboolean traces_frames;           /* A row after each frame: the first actor's, or each one's. */
  gboolean events_are_collisions;   /* So the window calls them that. */
  const CaromEventMark *marks;      /* Indexed by event. If it is NULL, they go by severity. */
} CaromVocabulary;

/* NULL if there is none. Letter case does not matter. */
const CaromField *carom_vocabulary_find_field (const CaromVocabulary *vocabulary, const char *name);
const CaromField *carom_vocabulary_get_field (const CaromVocabulary *vocabulary,
                                              CaromFieldRole role);

/* The events that are at least as severe as @severity. */
CaromEventSet carom_vocabulary_get_events (const CaromVocabulary *vocabulary,
                                           CaromSeverity severity);

CaromEventMark carom_vocabulary_get_mark (const CaromVocabulary *vocabulary, guint event);

const CaromTerm *carom_field_find_term (const CaromField *field, const char *name);
const CaromTerm *carom_field_get_term (const CaromField *field, int value);
