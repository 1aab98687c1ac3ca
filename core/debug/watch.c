#include "core/debug/watch.h"

#include "core/sim/condition.h"

typedef struct
{
  char *text;
  CaromCondition *condition;
  guint n_actors;  /* 0 if the condition is the same for all. */
  guint8 *is_held; /* For each actor, then for no actor: whether it is true already. */
} Entry;

struct _CaromWatch
{
  const CaromVocabulary *vocabulary;
  guint n_actors;
  GArray *entries;
  CaromEventSet events;
};

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->text);
  carom_condition_free (entry->condition);
  g_free (entry->is_held);
}

static void
clear_watch (gpointer data)
{
  g_array_unref (((CaromWatch *) data)->entries);
}

CaromWatch *
carom_watch_new (CaromSimulation *simulation)
{
  CaromWatch *watch = g_rc_box_new0 (CaromWatch);

  watch->vocabulary = carom_simulation_get_vocabulary (simulation);
  watch->n_actors = carom_simulation_get_n_actors (simulation);
  watch->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (watch->entries, clear_entry);
  return watch;
}

CaromWatch *
carom_watch_ref (CaromWatch *watch)
{
  return g_rc_box_acquire (watch);
}

void
carom_watch_unref (CaromWatch *watch)
{
  g_rc_box_release_full (watch, clear_watch);
}

void
carom_watch_add (CaromWatch *watch, const char *condition)
{
  Entry entry = { .condition = carom_condition_parse (condition, watch->vocabulary, NULL) };

  g_return_if_fail (entry.condition != NULL);

  entry.text = g_strdup (condition);
  entry.n_actors = carom_condition_is_about_actors (entry.condition) ? watch->n_actors : 0;
  entry.is_held = g_new0 (guint8, entry.n_actors + 1);
  g_array_append_val (watch->entries, entry);
  watch->events |= carom_condition_get_events (entry.condition);
}

gboolean
carom_watch_is_empty (const CaromWatch *watch)
{
  return watch->entries->len == 0;
}

CaromEventSet
carom_watch_get_events (const CaromWatch *watch)
{
  return watch->events;
}

static gboolean
holds_between_steps (const Entry *entry, const CaromCursor *cursor, guint actor)
{
  const CaromStep pause = { .line = CAROM_NO_LINE, .actor = actor };

  return carom_condition_holds (entry->condition, cursor, &pause);
}

void
carom_watch_begin_frame (CaromWatch *watch, const CaromCursor *cursor)
{
  for (guint i = 0; i < watch->entries->len; i++)
    {
      const Entry *entry = &g_array_index (watch->entries, Entry, i);

      /* What is true from the start gets one hit, in frame 1. */
      for (guint actor = 0; actor < entry->n_actors; actor++)
        entry->is_held[actor] =
            cursor->moment.frame > 0 && holds_between_steps (entry, cursor, actor);
      entry->is_held[entry->n_actors] =
          cursor->moment.frame > 0 && holds_between_steps (entry, cursor, CAROM_NO_ACTOR);
    }
}

const char *
carom_watch_check (CaromWatch *watch, const CaromCursor *cursor)
{
  const char *hit = NULL;

  for (guint i = 0; i < watch->entries->len; i++)
    {
      const Entry *entry = &g_array_index (watch->entries, Entry, i);
      const gboolean holds = carom_condition_holds (entry->condition, cursor, &cursor->step);
      guint8 *is_held = &entry->is_held[MIN (cursor->step.actor, entry->n_actors)];

      if (holds && !*is_held && hit == NULL)
        hit = entry->text;
      *is_held = holds && holds_between_steps (entry, cursor, cursor->step.actor);
    }
  return hit;
}
