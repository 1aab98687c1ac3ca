#include "tests/edit/waiting.h"

#define PATIENCE (20 * G_TIME_SPAN_SECOND)

void
carom_wait_a_little (gint64 since, const char *awaited)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("Gave up waiting for %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (100);
}

void
carom_wait_for_release (CaromBounce *bounce)
{
  g_object_add_weak_pointer (G_OBJECT (bounce), (gpointer *) &bounce);
  g_object_unref (bounce);
  CAROM_WAIT_UNTIL (g_atomic_pointer_get (&bounce) == NULL);
}
