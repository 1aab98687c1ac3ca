#include "core/debug/event-log.h"

#define PAGE_EVENTS 256
/* Neighbouring pages take different slots, so a list can straddle them. */
#define N_PAGES 4

typedef struct
{
  guint64 first;
  GArray *events;
  guint next_frame; /* To be read; 0 until the frame of its first event has been found. */
} Page;

struct _CaromEventLog
{
  CaromTimeline *timeline;
  CaromCursor *cursor;
  Page pages[N_PAGES];
};

static void
clear_event (gpointer data)
{
  g_free (((CaromEvent *) data)->summary);
}

CaromEventLog *
carom_event_log_new (CaromSimulation *simulation, CaromTimeline *timeline)
{
  CaromEventLog *log = g_new0 (CaromEventLog, 1);

  log->timeline = timeline;
  log->cursor = carom_cursor_new (simulation);
  for (guint i = 0; i < N_PAGES; i++)
    {
      log->pages[i].events = g_array_new (FALSE, FALSE, sizeof (CaromEvent));
      g_array_set_clear_func (log->pages[i].events, clear_event);
    }
  return log;
}

void
carom_event_log_free (CaromEventLog *log)
{
  for (guint i = 0; i < N_PAGES; i++)
    g_array_unref (log->pages[i].events);
  carom_cursor_free (log->cursor);
  g_free (log);
}

static void
read_frame (CaromCursor *cursor, Page *page)
{
  do
    {
      carom_cursor_run_step (cursor);
      if (cursor->step.event != CAROM_NO_EVENT && cursor->n_events > page->first)
        {
          const CaromEvent event = { cursor->moment, cursor->step.actor, cursor->step.event,
                                     carom_cursor_summarize (cursor) };
          g_array_append_val (page->events, event);
        }
    }
  while (!carom_moment_is_whole (cursor->moment) && page->events->len < PAGE_EVENTS);
}

static guint
get_last_frame (const Page *page)
{
  return g_array_index (page->events, CaromEvent, page->events->len - 1).moment.frame;
}

/* Goes on from where it stopped, so that a page which is filling during play costs little. */
static gboolean
fill_page (CaromEventLog *log, Page *page, gint64 deadline)
{
  const guint horizon = carom_timeline_get_horizon (log->timeline);

  if (page->next_frame == 0 && horizon > 0)
    {
      page->next_frame =
          carom_timeline_locate_event (log->timeline, log->cursor, page->first, deadline);
      if (page->next_frame == 0)
        return FALSE;
    }

  while (page->next_frame > 0 && page->events->len < PAGE_EVENTS)
    {
      const guint frame =
          carom_timeline_skip_to_events (log->timeline, page->next_frame, horizon, G_MAXUINT8);

      if (frame > horizon)
        break;
      if (!carom_timeline_seek (log->timeline, log->cursor, carom_moment_after_frame (frame - 1),
                                deadline))
        return FALSE;
      read_frame (log->cursor, page);
      page->next_frame = frame + 1;
      if (g_get_monotonic_time () >= deadline)
        return FALSE;
    }
  return TRUE;
}

gboolean
carom_event_log_load (CaromEventLog *log, guint64 index, gint64 deadline)
{
  Page *page = &log->pages[index / PAGE_EVENTS % N_PAGES];
  const guint64 first = index - index % PAGE_EVENTS;

  if (page->first != first)
    *page = (Page){ first, g_array_set_size (page->events, 0) };
  return carom_event_log_peek (log, index) != NULL || fill_page (log, page, deadline);
}

const CaromEvent *
carom_event_log_peek (const CaromEventLog *log, guint64 index)
{
  const Page *page = &log->pages[index / PAGE_EVENTS % N_PAGES];
  const guint row = index % PAGE_EVENTS;

  return page->first == index - row && row < page->events->len
             ? &g_array_index (page->events, CaromEvent, row)
             : NULL;
}

const CaromEvent *
carom_event_log_get (CaromEventLog *log, guint64 index)
{
  carom_event_log_load (log, index, CAROM_NO_DEADLINE);
  return carom_event_log_peek (log, index);
}

void
carom_event_log_forget_after (CaromEventLog *log, guint frame)
{
  carom_timeline_recall (log->timeline, log->cursor, frame);
  for (Page *page = log->pages; page < log->pages + N_PAGES; page++)
    {
      while (page->events->len > 0 && get_last_frame (page) > frame)
        g_array_set_size (page->events, page->events->len - 1);
      page->next_frame = page->events->len > 0 ? get_last_frame (page) + 1 : 0;
    }
}
