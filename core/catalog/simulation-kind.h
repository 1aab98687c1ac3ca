/* All that shared code knows about a kind of simulation, apart from how it runs. */

#pragma once

#include "core/catalog/page-view.h"
#include "core/formats/mark-keys.h"

/* A part of a simulation that a lesson's goal may put off limits. */
typedef struct
{
  const char *name;       /* In a lesson file. */
  const char *label;      /* Untranslated, as in "Leave the maze as at the start". */
  CaromTools tools;       /* Those that change it. */
  gboolean must_be_named; /* A goal that names no parts allows all but such a one. */
} CaromSimulationPart;

typedef struct
{
  const char *name;  /* In files and on the command line. */
  const char *title; /* Of its page: untranslated, and with a mnemonic. */
  GType (*get_type) (void);
  /* What its page shows while a scene file has no such simulation. */
  CaromScene *(*new_default_scene) (void);

  /* Its part of a scene file. A file that has the main group has such a simulation. */
  const char *main_group;
  int first_version; /* Of the file's format that can hold it. 0 is as 1. */
  CaromMarkGroups marks;
  CaromSimulation *(*read) (CaromKeyReader *reader, GError **error);
  void (*write) (CaromSimulation *simulation, GKeyFile *file);

  CaromPageChoices choices;

  /* These may be left out. */
  CaromTools goal_tools; /* Those that any goal needs, whatever it lets the pupil change. */
  const CaromSimulationPart *parts;
  guint n_parts;
  gboolean (*part_differs) (CaromSimulation *a, CaromSimulation *b, guint part);
} CaromSimulationKind;

#define CAROM_MARK_GROUPS(prefix) \
  { \
    prefix "Place", prefix "Breakpoints", prefix "Bookmarks" \
  }

/* In the order of their pages, and then NULL. */
extern const CaromSimulationKind *const carom_simulation_kinds[];

/* Aborts for a type that is not in the list. */
const CaromSimulationKind *carom_simulation_kind_of_type (GType type);
const CaromSimulationKind *carom_scene_get_kind (CaromScene *scene);
/* In any letter case. */
const CaromSimulationKind *carom_simulation_kind_from_name (const char *name, GError **error);

/* The names, with @separator between them and @last_separator before the last. */
char *carom_simulation_kinds_join (const char *separator, const char *last_separator);
