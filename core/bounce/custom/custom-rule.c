#include "core/bounce/custom/custom-rule.h"

#include "core/bounce/custom/custom-vocabulary.h"
#include "core/bounce/custom/mover.h"
#include "core/bounce/maze-private.h"

/* A debugger asks for one move's record at each of its steps. */
typedef struct
{
  CaromRecord *record;
  CaromMaze *maze;
  CaromTable table;
  int distance;
  CaromStart start;
} LastRecord;

struct _CaromCustomRule
{
  CaromProgram *program;
  char *draft;
  CaromCustomVocabulary *vocabularies[2]; /* For eight ways, and for four. */

  GMutex lock;
  LastRecord last;
};

CaromCustomRule *
carom_custom_rule_new (CaromProgram *program, const char *draft)
{
  CaromCustomRule *rule = g_atomic_rc_box_new0 (CaromCustomRule);

  rule->program = carom_program_ref (program);
  rule->draft = g_strcmp0 (draft, program->source) != 0 ? g_strdup (draft) : NULL;
  rule->vocabularies[0] = carom_custom_vocabulary_new (program, CAROM_EIGHT_WAYS);
  rule->vocabularies[1] = carom_custom_vocabulary_new (program, CAROM_FOUR_WAYS);
  g_mutex_init (&rule->lock);
  return rule;
}

CaromCustomRule *
carom_custom_rule_ref (CaromCustomRule *rule)
{
  return g_atomic_rc_box_acquire (rule);
}

static void
clear_last_record (LastRecord *last)
{
  g_clear_pointer (&last->record, carom_record_unref);
  g_clear_pointer (&last->maze, carom_maze_unref);
}

static void
clear_rule (gpointer data)
{
  CaromCustomRule *rule = data;

  clear_last_record (&rule->last);
  g_mutex_clear (&rule->lock);
  carom_custom_vocabulary_free (rule->vocabularies[0]);
  carom_custom_vocabulary_free (rule->vocabularies[1]);
  g_free (rule->draft);
  carom_program_unref (rule->program);
}

void
carom_custom_rule_unref (CaromCustomRule *rule)
{
  g_atomic_rc_box_release_full (rule, clear_rule);
}

CaromProgram *
carom_custom_rule_get_program (const CaromCustomRule *rule)
{
  return rule != NULL ? rule->program : NULL;
}

const char *
carom_custom_rule_get_draft (const CaromCustomRule *rule)
{
  return rule != NULL ? rule->draft : NULL;
}

const CaromVocabulary *
carom_custom_rule_get_vocabulary (const CaromCustomRule *rule, CaromWays ways)
{
  return &rule->vocabularies[ways == CAROM_FOUR_WAYS]->vocabulary;
}

/* --- Running it --- */

/* Each thread keeps the movers of its last two programs, since a run is often compared with that of
 * the program before. Were each rule to keep its own, a long undo history would hold many. */
typedef struct
{
  CaromMover *latest, *previous;
} Movers;

static void
free_movers (gpointer data)
{
  g_autofree Movers *movers = data;

  g_clear_pointer (&movers->latest, carom_mover_free);
  g_clear_pointer (&movers->previous, carom_mover_free);
}

static gboolean
runs (const CaromMover *mover, const CaromProgram *program)
{
  return mover != NULL && carom_mover_get_program (mover) == program;
}

static CaromMover *
get_mover (const CaromBounceSetup *setup)
{
  static GPrivate of_this_thread = G_PRIVATE_INIT (free_movers);
  CaromProgram *program = setup->rule->program;
  Movers *movers = g_private_get (&of_this_thread);

  if (movers == NULL)
    {
      movers = g_new0 (Movers, 1);
      g_private_set (&of_this_thread, movers);
    }
  if (runs (movers->latest, program))
    return movers->latest;

  if (!runs (movers->previous, program))
    {
      g_clear_pointer (&movers->previous, carom_mover_free);
      movers->previous = carom_mover_new (program);
    }
  *movers = (Movers){ movers->previous, movers->latest };
  return movers->latest;
}

CaromCustomMove
carom_custom_rule_move (const CaromBounceSetup *setup, CaromStart start)
{
  return carom_mover_move (get_mover (setup), setup, start, NULL, NULL);
}

GArray *
carom_custom_rule_list_probes (const CaromBounceSetup *setup, CaromStart start)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (CaromProbe));

  carom_mover_move (get_mover (setup), setup, start, NULL, probes);
  return probes;
}

static gboolean
is_record_of (const LastRecord *last, const CaromBounceSetup *setup, CaromStart start)
{
  return last->maze == setup->maze &&
         last->distance == carom_bounce_setup_get_move_distance (setup) &&
         memcmp (&last->start, &start, sizeof start) == 0 &&
         carom_table_equal (&last->table, carom_bounce_setup_get_table (setup));
}

CaromRecord *
carom_custom_rule_record (const CaromBounceSetup *setup, CaromStart start)
{
  LastRecord *last = &setup->rule->last;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&setup->rule->lock);

  if (!is_record_of (last, setup, start))
    {
      clear_last_record (last);
      *last = (LastRecord){ carom_record_new (setup->rule->program), carom_maze_ref (setup->maze),
                            *carom_bounce_setup_get_table (setup),
                            carom_bounce_setup_get_move_distance (setup), start };
      carom_mover_move (get_mover (setup), setup, start, last->record, NULL);
    }
  return carom_record_ref (last->record);
}
