#include "core/debug/search.h"

/* How many new frames to record before looking at their events. */
#define EXPLORE_FRAMES 256

/* Frames are only ever examined forward. A backward search keeps the last hit in a window of
 * frames, and until there is one moves the window back, twice as wide each time. */
struct _CaromSearch
{
  CaromWatch *watch;
  CaromMoment origin;
  CaromSense sense;
  guint limit_frame;

  guint window_first, window_last;
  guint frame;

  gboolean has_hit;
  gboolean is_over;
  CaromHit hit;
};

CaromSearch *
carom_search_new (CaromWatch *watch, CaromMoment origin, CaromSense sense, guint limit_frame)
{
  CaromSearch *search = g_new0 (CaromSearch, 1);

  search->watch = watch != NULL ? carom_watch_ref (watch) : NULL;
  search->origin = origin;
  search->sense = sense;
  search->limit_frame = limit_frame;
  search->window_first = sense == CAROM_FORWARD ? carom_moment_get_last_whole_frame (origin) + 1
                                                : MAX (origin.frame, 1);
  search->window_last = sense == CAROM_FORWARD ? limit_frame : origin.frame;
  search->frame = search->window_first;
  return search;
}

void
carom_search_free (CaromSearch *search)
{
  g_clear_pointer (&search->watch, carom_watch_unref);
  g_free (search);
}

static gboolean
is_settled (const CaromSearch *search)
{
  return search->has_hit && search->sense == CAROM_FORWARD;
}

static void
examine_frame (CaromSearch *search, CaromTimeline *timeline, CaromCursor *cursor)
{
  if (search->watch != NULL)
    carom_watch_begin_frame (search->watch, cursor);

  do
    {
      carom_timeline_step (timeline, cursor);

      const char *condition =
          search->watch != NULL ? carom_watch_check (search->watch, cursor) : NULL;
      const gboolean is_beyond_origin =
          search->sense == CAROM_FORWARD ? carom_moment_is_before (search->origin, cursor->moment)
                                         : carom_moment_is_before (cursor->moment, search->origin);
      if (is_beyond_origin && (condition != NULL || search->watch == NULL))
        {
          search->has_hit = TRUE;
          search->hit = (CaromHit){ cursor->moment, condition };
        }
    }
  while (!carom_moment_is_whole (cursor->moment) && !is_settled (search));
}

/* Does one piece of work in the window. A watch that needs an event passes over the frames that
 * lack it, without running their sub-steps. */
static void
advance (CaromSearch *search, CaromTimeline *timeline, CaromCursor *cursor, gint64 deadline)
{
  const CaromEventSet events =
      search->watch != NULL ? carom_watch_get_events (search->watch) : 1U << CAROM_NO_EVENT;

  if ((events & 1U << CAROM_NO_EVENT) == 0)
    {
      search->frame =
          carom_timeline_skip_to_events (timeline, search->frame, search->window_last, events);
      if (search->frame > search->window_last)
        return;
      if (search->frame > carom_timeline_get_horizon (timeline))
        {
          const guint last = MIN (search->frame + EXPLORE_FRAMES, search->window_last);
          carom_timeline_seek (timeline, cursor, carom_moment_after_frame (last), deadline);
          return;
        }
    }

  if (carom_timeline_seek (timeline, cursor, carom_moment_after_frame (search->frame - 1),
                           deadline))
    {
      examine_frame (search, timeline, cursor);
      search->frame++;
    }
}

static gboolean
move_window_back (CaromSearch *search)
{
  const guint earliest = MAX (search->limit_frame, 1);
  if (search->sense == CAROM_FORWARD || search->has_hit || search->window_first <= earliest)
    return FALSE;

  const guint width = 2 * (search->window_last - search->window_first + 1);
  search->window_last = search->window_first - 1;
  search->window_first -= MIN (width, search->window_first - earliest);
  search->frame = search->window_first;
  return TRUE;
}

gboolean
carom_search_run (CaromSearch *search, CaromTimeline *timeline, CaromCursor *scratch,
                  gint64 deadline)
{
  while (!search->is_over)
    {
      if (search->frame <= search->window_last)
        advance (search, timeline, scratch, deadline);

      if (is_settled (search) ||
          (search->frame > search->window_last && !move_window_back (search)))
        search->is_over = TRUE;
      else if (g_get_monotonic_time () >= deadline)
        break;
    }
  return search->is_over;
}

const CaromHit *
carom_search_get_hit (const CaromSearch *search)
{
  return search->is_over && search->has_hit ? &search->hit : NULL;
}

guint
carom_search_get_frame (const CaromSearch *search)
{
  return search->frame;
}
