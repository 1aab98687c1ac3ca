#include "ui/print/strip-artwork.h"

#include "core/bounce/story.h"
#include "ui/paint/chain-painter.h"
#include "ui/print/paragraph.h"

#define N_COLUMNS 2
#define MARGIN 20.0
#define CAPTION_SIZE 14

typedef struct
{
  CaromChainPicture pictures[CAROM_MAX_STRIP_STEPS];
  GPtrArray *captions; /* A paragraph for each step. */
  double row_height;
} Strip;

static void
free_strip (gpointer data)
{
  Strip *strip = data;

  g_ptr_array_unref (strip->captions);
  g_free (strip);
}

/* It only takes away, so that what a prediction hides cannot come back. */
static CaromReading
rewind_to (CaromReading reading, CaromBounceLine line)
{
  const int n_probes = CLAMP ((int) line - CAROM_BOUNCE_LINE_DETECT, 0, CAROM_N_PROBES);

  reading.line = line;
  reading.n_probes = MIN (reading.n_probes, (guint) n_probes);
  reading.mask &= (1U << reading.n_probes) - 1;
  reading.has_cell &= line >= CAROM_BOUNCE_LINE_LOOK_UP;
  reading.event = CAROM_BOUNCE_EVENT_NONE;
  return reading;
}

/* A long run shows its first lines and its last. */
static guint
list_program_steps (const CaromReading *reading, CaromReading steps[CAROM_MAX_STRIP_STEPS])
{
  guint n_run = 0;
  G_GNUC_UNUSED g_autoptr (CaromRecord) record = carom_reading_dup_record (reading, &n_run);
  guint n_steps = 0;

  for (guint n = 1; n < MIN (n_run, CAROM_MAX_STRIP_STEPS); n++)
    steps[n_steps++] = carom_custom_reading_rewind (reading, n);
  steps[n_steps++] = *reading;
  return n_steps;
}

guint
carom_strip_list_steps (const CaromReading *reading, CaromReading steps[CAROM_MAX_STRIP_STEPS])
{
  guint n_steps = 0;

  if (reading->custom_setup != NULL)
    return list_program_steps (reading, steps);

  for (CaromBounceLine line = CAROM_BOUNCE_LINE_MOVE; line < reading->line; line++)
    if (line != CAROM_BOUNCE_LINE_DETECT || reading->ways == CAROM_EIGHT_WAYS)
      steps[n_steps++] = rewind_to (*reading, line);
  steps[n_steps++] = *reading;
  return n_steps;
}

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Strip *strip = artwork->data;

  for (guint i = 0; i < strip->captions->len; i++)
    {
      const guint row = i / N_COLUMNS;

      cairo_save (pen->cr);
      cairo_translate (pen->cr, MARGIN + (i % N_COLUMNS) * (CAROM_CHAIN_WIDTH + 2 * MARGIN),
                       MARGIN + row * strip->row_height);
      carom_paint_chain (pen, CAROM_CHAIN_WIDTH, CAROM_CHAIN_HEIGHT, &strip->pictures[i]);
      carom_paint_paragraph (pen, strip->captions->pdata[i],
                             (CaromPoint){ 0, CAROM_CHAIN_HEIGHT + MARGIN / 4 });
      cairo_restore (pen->cr);
    }
}

static void
add_caption (Strip *strip, CaromTypesetter *typesetter, const CaromReading *reading)
{
  const guint step = strip->captions->len;
  g_auto (CaromNarration) narration = carom_reading_narrate (reading);
  g_autofree char *markup =
      narration.quote != NULL
          ? g_markup_printf_escaped ("<tt>%s</tt>\n%s", narration.quote, narration.sentence)
          : g_markup_printf_escaped ("<b>%u.</b> %s", step + 1, narration.sentence);
  PangoLayout *caption = carom_paragraph_new (typesetter, markup, CAPTION_SIZE, CAROM_CHAIN_WIDTH);

  g_ptr_array_add (strip->captions, caption);
  strip->row_height = fmax (
      strip->row_height, ceil (CAROM_CHAIN_HEIGHT + carom_paragraph_get_height (caption) + MARGIN));
}

CaromArtwork *
carom_strip_artwork_new (CaromMaze *maze, const CaromReading *reading)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  Strip *strip = g_new0 (Strip, 1);
  CaromReading steps[CAROM_MAX_STRIP_STEPS];
  const guint n_steps = carom_strip_list_steps (reading, steps);
  const guint n_rows = (n_steps + N_COLUMNS - 1) / N_COLUMNS;

  strip->captions = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < n_steps; i++)
    {
      strip->pictures[i] = carom_chain_picture_new (maze, &steps[i]);
      add_caption (strip, typesetter, &steps[i]);
    }
  return carom_artwork_new (MIN (n_steps, N_COLUMNS) * (CAROM_CHAIN_WIDTH + 2 * MARGIN),
                            MARGIN + n_rows * strip->row_height, paint, strip, free_strip);
}
