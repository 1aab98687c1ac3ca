#include "core/bounce/edit/ghosts.h"

#include "core/base/job.h"
#include "core/bounce/state.h"

typedef struct
{
  CaromBounce *old, *present;
  CaromParting parting;
} Comparison;

struct _CaromGhosts
{
  GObject parent_instance;

  CaromBounce *present;
  guint frame;
  CaromJob job;

  CaromParting parting;
  CaromDebugger *old_run; /* NULL while there are no ghosts. */
};

G_DEFINE_FINAL_TYPE (CaromGhosts, carom_ghosts, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_old_run_changed (CaromGhosts *self, CaromChange change)
{
  if (change & CAROM_CHANGE_MOMENT)
    g_signal_emit (self, changed_signal, 0);
}

static void
run_comparison (gpointer data, GCancellable *cancellable)
{
  Comparison *comparison = data;

  carom_parting_find (carom_bounce_get_setup (comparison->old),
                      carom_bounce_get_setup (comparison->present), cancellable,
                      &comparison->parting);
}

static void
finish_comparison (gpointer owner, gpointer data)
{
  CaromGhosts *self = owner;
  const Comparison *comparison = data;

  if (comparison->parting.frame == CAROM_NEVER)
    return;

  g_autoptr (CaromScene) scene = carom_scene_new (CAROM_SIMULATION (comparison->old));
  self->parting = comparison->parting;
  self->old_run = carom_debugger_new (scene);
  carom_debugger_go_to (self->old_run, carom_moment_after_frame (self->frame));
  g_signal_connect_swapped (self->old_run, "changed", G_CALLBACK (on_old_run_changed), self);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_comparison (gpointer data)
{
  Comparison *comparison = data;

  g_object_unref (comparison->old);
  g_object_unref (comparison->present);
  g_free (comparison);
}

static void
compare (CaromGhosts *self, CaromBounce *old)
{
  static const CaromJobKind kind = { run_comparison, finish_comparison, free_comparison };
  Comparison *comparison = g_new (Comparison, 1);

  *comparison = (Comparison){ g_object_ref (old), g_object_ref (self->present) };
  carom_job_start (&self->job, &kind, self, comparison);
}

/* They may still differ in the draft of their program. */
static gboolean
run_alike (CaromBounce *a, CaromBounce *b)
{
  const CaromBounceSetup *other = carom_bounce_get_setup (b);
  CaromBounceSetup setup = *carom_bounce_get_setup (a);

  if (!carom_setups_share_rule (&setup, other))
    return FALSE;
  setup.rule = other->rule;
  return carom_bounce_setup_equal (&setup, other);
}

void
carom_ghosts_follow (CaromGhosts *self, const CaromCursor *present, CaromChange change)
{
  self->frame = carom_moment_get_last_whole_frame (present->moment);

  if (self->present != NULL && CAROM_BOUNCE (present->simulation) != self->present &&
      run_alike (self->present, CAROM_BOUNCE (present->simulation)))
    g_set_object (&self->present, CAROM_BOUNCE (present->simulation));

  /* Not by the flag: an edit made inside a handler reaches later handlers twice over. */
  if (CAROM_BOUNCE (present->simulation) != self->present || change & CAROM_CHANGE_SCENE)
    {
      g_autoptr (CaromBounce) old = g_steal_pointer (&self->present);

      self->present = g_object_ref (CAROM_BOUNCE (present->simulation));
      carom_ghosts_dismiss (self);
      if (old != NULL && !(change & CAROM_CHANGE_SCENE))
        compare (self, old);
    }
  else if (change & CAROM_CHANGE_MOMENT && self->old_run != NULL)
    carom_debugger_go_to (self->old_run, carom_moment_after_frame (self->frame));
}

void
carom_ghosts_dismiss (CaromGhosts *self)
{
  carom_job_cancel (&self->job);
  g_clear_object (&self->old_run);
  g_signal_emit (self, changed_signal, 0);
}

const CaromParting *
carom_ghosts_get_parting (CaromGhosts *self)
{
  return self->old_run != NULL ? &self->parting : NULL;
}

const CaromCursor *
carom_ghosts_get_cursor (CaromGhosts *self)
{
  if (self->old_run == NULL || carom_debugger_get_activity (self->old_run) != CAROM_PAUSED)
    return NULL;
  return carom_debugger_get_cursor (self->old_run);
}

gboolean
carom_ghost_is_apart (const CaromCursor *ghosts, const CaromCursor *present, guint ball)
{
  const CaromBounceSetup *setup = carom_bounce_get_setup (CAROM_BOUNCE (present->simulation));

  if (!carom_setups_share_ball (carom_bounce_get_setup (CAROM_BOUNCE (ghosts->simulation)), setup,
                                ball))
    return FALSE;

  const CaromBall *ghost = &((const CaromBounceState *) ghosts->state)->balls[ball];
  const CaromBounceState *state = present->state;
  const CaromBall *real = &state->balls[ball];
  const int distance = MAX (abs (ghost->x - real->x), abs (ghost->y - real->y));

  if (carom_moment_is_whole (present->moment) || ball > state->progress.ball)
    return distance > 0 || ghost->direction != real->direction;
  /* Once its turn in the frame has come, the ball may be a frame ahead of its ghost. */
  return distance > setup->speed ||
         (ghost->direction == CAROM_DIRECTION_NONE && real->direction != CAROM_DIRECTION_NONE);
}

static void
carom_ghosts_finalize (GObject *object)
{
  CaromGhosts *self = CAROM_GHOSTS (object);

  carom_job_cancel (&self->job);
  g_clear_object (&self->old_run);
  g_clear_object (&self->present);
  G_OBJECT_CLASS (carom_ghosts_parent_class)->finalize (object);
}

static void
carom_ghosts_class_init (CaromGhostsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_ghosts_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_GHOSTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
carom_ghosts_init (CaromGhosts *self)
{
}

CaromGhosts *
carom_ghosts_new (void)
{
  return g_object_new (CAROM_TYPE_GHOSTS, NULL);
}
