/* Times a class's worksheets and keys, from a cold start to the PDFs' bytes. */

#include "tests/bench/gauges.h"
#include "ui/print/worksheet.h"

#define N_SHEETS 30
#define TARGET_MS 2000

int
main (void)
{
  const CaromWorksheetPlan plan = { 1990, CAROM_PAPER_A4, CAROM_PAPER_TOPICS, 1, N_SHEETS };
  g_autoptr (GTimer) timer = g_timer_new ();
  gsize size = 0;

  for (CaromWorksheetPart part = 0; part < CAROM_N_WORKSHEET_PARTS; part++)
    {
      g_autoptr (CaromArtwork) sheets = carom_worksheet_new (&plan, part);
      g_autoptr (GBytes) pdf = carom_artwork_encode (sheets, CAROM_FORMAT_PDF, NULL);

      size += g_bytes_get_size (pdf);
    }

  const double time = 1000 * g_timer_elapsed (timer, NULL);

  g_print ("%d sheets with both keys, %.1f MB: %.0f ms: %s\n", N_SHEETS, (double) size / 1e6, time,
           carom_judge (time < TARGET_MS));
  return 0;
}
