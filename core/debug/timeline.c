#include "core/debug/timeline.h"

#define FIRST_INTERVAL 128
#define KEYFRAME_BUDGET ((gsize) 12 << 20)
/* A crowded scene may exceed the budget, or its keyframes would be too far apart to step back. */
#define MIN_KEYFRAMES 128
/* A seek looks at the clock between batches of frames, the first of about this many moves. */
#define MOVES_IN_FIRST_BATCH 32768

typedef struct
{
  guint64 n_events;
  guint8 state[];
} Keyframe;

struct _CaromTimeline
{
  GPtrArray *keyframes; /* Keyframe i is of frame i × interval. */
  gsize keyframe_size;
  guint max_keyframes;
  guint interval;
  GByteArray *frame_events;
  guint frames_in_first_batch;
};

static void
thin_out (CaromTimeline *timeline)
{
  GPtrArray *kept = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < timeline->keyframes->len; i += 2)
    g_ptr_array_add (kept, g_steal_pointer (&timeline->keyframes->pdata[i]));
  g_ptr_array_unref (timeline->keyframes);
  timeline->keyframes = kept;
  timeline->interval *= 2;
}

static void
add_keyframe (CaromTimeline *timeline, const CaromCursor *cursor)
{
  Keyframe *keyframe = g_malloc (timeline->keyframe_size);

  keyframe->n_events = cursor->n_events;
  memcpy (keyframe->state, cursor->state, cursor->state_size);
  g_ptr_array_add (timeline->keyframes, keyframe);
  if (timeline->keyframes->len > timeline->max_keyframes)
    thin_out (timeline);
}

/* @frame_events are those of the last @n_frames up to the cursor. */
static void
record (CaromTimeline *timeline, const CaromCursor *cursor, const CaromEventSet *frame_events,
        guint n_frames)
{
  const guint n_known = timeline->frame_events->len;

  if (cursor->moment.frame < n_known || cursor->moment.frame >= n_known + n_frames ||
      !carom_moment_is_whole (cursor->moment))
    return;

  const guint n_new = cursor->moment.frame + 1 - n_known;

  g_byte_array_append (timeline->frame_events, frame_events + n_frames - n_new, n_new);
  if (cursor->moment.frame == timeline->keyframes->len * timeline->interval)
    add_keyframe (timeline, cursor);
}

/* Goes towards the end of frame @last, and stops wherever a keyframe is due. */
static void
run_batch (CaromTimeline *timeline, CaromCursor *cursor, guint last)
{
  if (!carom_moment_is_whole (cursor->moment))
    {
      carom_cursor_run_frame (cursor);
      record (timeline, cursor, &cursor->frame_events, 1);
      return;
    }

  const guint frame = cursor->moment.frame;
  const guint to_keyframe = timeline->interval - frame % timeline->interval;
  const guint n_frames = MIN (last - frame, to_keyframe);
  CaromEventSet frame_events[CAROM_MAX_FRAMES_AT_ONCE];

  carom_cursor_run_frames (cursor, n_frames, frame_events);
  record (timeline, cursor, frame_events, n_frames);
}

/* Batches lengthen while time allows, since in short ones a crowd's time goes on fetching each
 * actor rather than on moving it. Returns whether it got there. */
static gboolean
run_until (CaromTimeline *timeline, CaromCursor *cursor, CaromMoment whole, gint64 deadline)
{
  guint n_frames = timeline->frames_in_first_batch;
  gint64 begun = g_get_monotonic_time ();

  while (carom_moment_is_before (cursor->moment, whole))
    {
      run_batch (timeline, cursor, MIN (whole.frame, cursor->moment.frame + n_frames));

      const gint64 now = g_get_monotonic_time ();

      if (now >= deadline)
        break;
      if (2 * (now - begun) < deadline - now)
        n_frames = MIN (2 * n_frames, CAROM_MAX_FRAMES_AT_ONCE);
      begun = now;
    }
  return !carom_moment_is_before (cursor->moment, whole);
}

static void
restore (const CaromTimeline *timeline, CaromCursor *cursor, guint index)
{
  const Keyframe *keyframe = g_ptr_array_index (timeline->keyframes, index);
  const guint frame = index * timeline->interval;

  carom_cursor_restore (cursor, frame, keyframe->state, keyframe->n_events,
                        timeline->frame_events->data[frame]);
}

CaromTimeline *
carom_timeline_new_with_limit (CaromSimulation *simulation, guint max_keyframes)
{
  g_return_val_if_fail (max_keyframes >= 2, NULL);

  g_autoptr (CaromCursor) start = carom_cursor_new (simulation);
  CaromTimeline *timeline = g_new0 (CaromTimeline, 1);

  timeline->keyframes = g_ptr_array_new_with_free_func (g_free);
  timeline->keyframe_size = sizeof (Keyframe) + start->state_size;
  timeline->max_keyframes = max_keyframes;
  timeline->interval = FIRST_INTERVAL;
  timeline->frame_events = g_byte_array_new ();
  timeline->frames_in_first_batch =
      CLAMP (MOVES_IN_FIRST_BATCH / (carom_simulation_get_frame_cost (simulation) + 1), 1,
             CAROM_MAX_FRAMES_AT_ONCE);
  record (timeline, start, &start->frame_events, 1);
  return timeline;
}

CaromTimeline *
carom_timeline_new (CaromSimulation *simulation)
{
  const gsize affordable =
      KEYFRAME_BUDGET / (sizeof (Keyframe) + carom_simulation_get_state_size (simulation));

  return carom_timeline_new_with_limit (simulation, MAX (affordable, MIN_KEYFRAMES));
}

void
carom_timeline_free (CaromTimeline *timeline)
{
  g_ptr_array_unref (timeline->keyframes);
  g_byte_array_unref (timeline->frame_events);
  g_free (timeline);
}

guint
carom_timeline_get_horizon (const CaromTimeline *timeline)
{
  return timeline->frame_events->len - 1;
}

gsize
carom_timeline_get_size (const CaromTimeline *timeline)
{
  return timeline->keyframes->len * (timeline->keyframe_size + sizeof (gpointer)) +
         timeline->frame_events->len;
}

gboolean
carom_timeline_seek (CaromTimeline *timeline, CaromCursor *cursor, CaromMoment target,
                     gint64 deadline)
{
  const CaromMoment last_whole =
      carom_moment_after_frame (carom_moment_get_last_whole_frame (target));
  const guint nearest = MIN (last_whole.frame / timeline->interval, timeline->keyframes->len - 1);

  if (carom_moment_is_before (target, cursor->moment) ||
      cursor->moment.frame < nearest * timeline->interval)
    restore (timeline, cursor, nearest);

  if (!run_until (timeline, cursor, last_whole, deadline))
    return FALSE;

  while (carom_moment_is_before (cursor->moment, target))
    carom_timeline_step (timeline, cursor);
  return TRUE;
}

void
carom_timeline_forget_after (CaromTimeline *timeline, guint frame)
{
  if (frame >= carom_timeline_get_horizon (timeline))
    return;

  g_byte_array_set_size (timeline->frame_events, frame + 1);
  g_ptr_array_set_size (timeline->keyframes, (int) (frame / timeline->interval + 1));
}

void
carom_timeline_recall (CaromTimeline *timeline, CaromCursor *cursor, guint frame)
{
  if (cursor->moment.frame > frame)
    carom_timeline_seek (timeline, cursor, carom_moment_after_frame (frame), CAROM_NO_DEADLINE);
}

void
carom_timeline_step (CaromTimeline *timeline, CaromCursor *cursor)
{
  carom_cursor_run_step (cursor);
  record (timeline, cursor, &cursor->frame_events, 1);
}

guint
carom_timeline_locate_event (CaromTimeline *timeline, CaromCursor *scratch, guint64 index,
                             gint64 deadline)
{
  guint before = 0;

  for (guint after = timeline->keyframes->len; after - before > 1;)
    {
      const guint middle = before + (after - before) / 2;
      const Keyframe *keyframe = g_ptr_array_index (timeline->keyframes, middle);

      if (keyframe->n_events <= index)
        before = middle;
      else
        after = middle;
    }

  if (scratch->n_events > index || scratch->moment.frame < before * timeline->interval)
    restore (timeline, scratch, before);
  while (scratch->n_events <= index && carom_moment_get_last_whole_frame (scratch->moment) <
                                           carom_timeline_get_horizon (timeline))
    {
      carom_cursor_run_frame (scratch);
      if (scratch->n_events <= index && g_get_monotonic_time () >= deadline)
        return 0;
    }
  return scratch->moment.frame;
}

CaromEventSet
carom_timeline_get_events (const CaromTimeline *timeline, guint first, guint last)
{
  const guint end = MIN (last + 1, timeline->frame_events->len);
  CaromEventSet events = 0;

  for (guint frame = first; frame < end; frame++)
    events |= timeline->frame_events->data[frame];
  return events;
}

guint
carom_timeline_skip_to_events (const CaromTimeline *timeline, guint first, guint last,
                               CaromEventSet events)
{
  const guint end = MIN (last + 1, timeline->frame_events->len);
  guint frame = first;

  while (frame < end && (timeline->frame_events->data[frame] & events) == 0)
    frame++;
  return frame;
}
