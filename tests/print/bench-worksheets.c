/* A class's worksheets and keys, from a cold start. A missed target is printed, not failed. */

#include "ui/print/worksheet.h"

#include <time.h>

int
main (void)
{
  const CaromWorksheetPlan plan = { 1, CAROM_PAPER_A4, CAROM_PAPER_TOPICS, 1, 30 };
  const gint64 start = g_get_monotonic_time ();
  guint n_pages = 0;
  gsize size = 0;

  for (int is_key = FALSE; is_key <= TRUE; is_key++)
    {
      g_autoptr (CaromArtwork) artwork = carom_worksheet_new (&plan, is_key);
      g_autoptr (GBytes) pdf = carom_artwork_encode (artwork, CAROM_FORMAT_PDF, NULL);

      n_pages += artwork->n_pages;
      size += g_bytes_get_size (pdf);
    }

  g_print ("%u sheets with keys, %u pages, %.1f MB: %.2f s, %.2f s of processor (target 2 s)\n",
           plan.n_variants, n_pages, (double) size / 1e6,
           (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
           (double) clock () / CLOCKS_PER_SEC);
  return 0;
}
