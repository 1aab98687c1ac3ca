#include "app/files/write-queue.h"

struct _CaromWriteTurn
{
  GFile *file;
};

static GQueue turns;
static GMutex lock;
static GCond one_left;

CaromWriteTurn *
carom_write_queue_join (GFile *file)
{
  CaromWriteTurn *turn = g_new (CaromWriteTurn, 1);

  turn->file = g_object_ref (file);
  g_mutex_lock (&lock);
  g_queue_push_tail (&turns, turn);
  g_mutex_unlock (&lock);
  return turn;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return !g_file_equal (((const CaromWriteTurn *) a)->file, ((const CaromWriteTurn *) b)->file);
}

void
carom_write_queue_wait (const CaromWriteTurn *turn)
{
  g_mutex_lock (&lock);
  while (g_queue_find_custom (&turns, turn, compare_files)->data != turn)
    g_cond_wait (&one_left, &lock);
  g_mutex_unlock (&lock);
}

void
carom_write_queue_leave (CaromWriteTurn *turn)
{
  g_mutex_lock (&lock);
  g_queue_remove (&turns, turn);
  g_cond_broadcast (&one_left);
  g_mutex_unlock (&lock);
  g_object_unref (turn->file);
  g_free (turn);
}
