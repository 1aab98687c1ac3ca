#include "core/debug/watch.h"

#include "core/sim/condition.h"

typedef struct
{
  char *text;
  CaromCondition *condition;
  guint n_actors;  /* 0 if the condition is the same for all. */
  gsize first_bit; /* It has a bit for each actor, then one for no actor. */
} Entry;

struct _CaromWatch
{
  const CaromVocabulary *vocabulary;
  guint n_actors;
  GArray *entries;
  CaromEventSet events;

  /* Which conditions are true already. Many conditions on many actors need much room for this, so
   * it is taken only when the first frame is watched. */
  guint8 *held_bits;
  gsize n_bits;
};

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->text);
  carom_condition_free (entry->condition);
}

static void
clear_watch (gpointer data)
{
  CaromWatch *watch = data;

  g_array_unref (watch->entries);
  g_free (watch->held_bits);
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
  g_return_if_fail (watch->held_bits == NULL);

  Entry entry = { .condition = carom_condition_parse (condition, watch->vocabulary, NULL) };

  if (entry.condition == NULL)
    return;

  entry.text = g_strdup (condition);
  entry.n_actors = carom_condition_is_about_actors (entry.condition) ? watch->n_actors : 0;
  entry.first_bit = watch->n_bits;
  watch->n_bits += entry.n_actors + 1;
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

/* Returns whether it was held before. */
static gboolean
set_held (CaromWatch *watch, const Entry *entry, guint actor, gboolean is_held)
{
  const gsize bit = entry->first_bit + MIN (actor, entry->n_actors);
  const guint8 mask = 1U << bit % 8;
  guint8 *byte = &watch->held_bits[bit / 8];
  const gboolean was_held = (*byte & mask) != 0;

  *byte = is_held ? *byte | mask : *byte & ~mask;
  return was_held;
}

void
carom_watch_begin_frame (CaromWatch *watch, const CaromCursor *cursor)
{
  /* What is true from the start gets one hit, in frame 1. */
  const gboolean has_run = cursor->moment.frame > 0;

  if (watch->held_bits == NULL)
    watch->held_bits = g_new0 (guint8, watch->n_bits / 8 + 1);

  for (guint i = 0; i < watch->entries->len; i++)
    {
      const Entry *entry = &g_array_index (watch->entries, Entry, i);

      for (guint actor = 0; actor < entry->n_actors; actor++)
        set_held (watch, entry, actor, has_run && holds_between_steps (entry, cursor, actor));
      set_held (watch, entry, CAROM_NO_ACTOR,
                has_run && holds_between_steps (entry, cursor, CAROM_NO_ACTOR));
    }
}

const char *
carom_watch_check (CaromWatch *watch, const CaromCursor *cursor)
{
  const guint actor = cursor->step.actor;
  const char *hit = NULL;

  for (guint i = 0; i < watch->entries->len; i++)
    {
      const Entry *entry = &g_array_index (watch->entries, Entry, i);
      const gboolean holds = carom_condition_holds (entry->condition, cursor, &cursor->step);
      const gboolean was_held =
          set_held (watch, entry, actor, holds && holds_between_steps (entry, cursor, actor));

      if (holds && !was_held && hit == NULL)
        hit = entry->text;
    }
  return hit;
}
