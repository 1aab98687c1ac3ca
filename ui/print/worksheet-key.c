#include "ui/print/worksheet-key.h"

#include "ui/print/paragraph.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 3
#define GAP 14.0
#define LINE_HEIGHT 14.0
#define NUMBER_WIDTH 19.0

/* Every variant has a block of the same size, and the blocks fill a page row by row. */
typedef struct
{
  CaromWorksheetPlan plan;
  CaromRect room; /* Below the page's heading. */
  guint n_lines;  /* Of answers, in each of a block's columns. */
  guint n_across, n_down;
} Key;

static double
get_block_height (const Key *key)
{
  return (key->n_lines + 1) * LINE_HEIGHT + GAP;
}

static guint
count_questions (const CaromWorksheetPlan *plan)
{
  guint n = 0;

  for (CaromTopic topic = 0; topic < CAROM_N_TOPICS; topic++)
    n += carom_topic_set_has (plan->topics, topic) ? plan->n_each : 0;
  return n;
}

static void
paint_answer (const CaromPen *pen, CaromRect line, const CaromExercise *exercise, guint number)
{
  g_autofree char *answer = carom_exercise_solve (exercise);
  g_autofree char *place = g_strdup_printf ("%u.", number);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>", answer);

  carom_paint_text (pen, place, 9.5, line);
  line.x += NUMBER_WIDTH;
  carom_paint_text (pen, markup, 9.5, line);
}

static void
paint_topic (const CaromPen *pen, CaromRect line, CaromTopic topic)
{
  g_autofree char *title = g_markup_escape_text (carom_topic_get_title (topic), -1);
  g_autoptr (PangoLayout) label = carom_paragraph_new (pen->typesetter, title, 7, line.width);

  pango_layout_set_alignment (label, PANGO_ALIGN_RIGHT);
  carom_paint_rule (pen, line, pen->palette->grid);
  carom_paint_paragraph (pen, label, (CaromPoint){ line.x, line.y + 2.5 });
}

/* @line is the block's first, which has its heading. */
static void
paint_block (const CaromPen *pen, const Key *key, guint variant, CaromRect line)
{
  const CaromWorksheetPlan *plan = &key->plan;
  g_autoptr (GPtrArray) set = carom_exercises_new (plan->seed, variant, plan->topics, plan->n_each);
  g_autofree char *title = g_strdup_printf (_ ("Variant %u"), variant);
  g_autofree char *heading = g_markup_printf_escaped ("<b>%s</b>", title);

  carom_paint_text (pen, heading, 10.5, line);
  for (guint i = 0; i < set->len; i++)
    {
      const CaromExercise *exercise = set->pdata[i];
      const guint column = i / key->n_lines;
      const guint row = i % key->n_lines;
      const CaromRect box = { line.x + column * (line.width + GAP),
                              line.y + (row + 1) * LINE_HEIGHT, line.width, LINE_HEIGHT };

      if (i % plan->n_each == 0 || row == 0)
        paint_topic (pen, box, exercise->topic);
      paint_answer (pen, box, exercise, i + 1);
    }
}

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Key *key = artwork->data;
  const guint n_blocks = key->n_across * key->n_down;
  const guint first = page * n_blocks + 1;
  const double pitch = (key->room.width + GAP) / N_COLUMNS;
  g_autofree char *place = g_strdup_printf (_ ("Seed %u, page %u"), key->plan.seed, page + 1);

  carom_paint_page_heading (pen, key->plan.paper, _ ("Carom answer key"), place);
  for (guint i = 0; i < n_blocks && first + i <= key->plan.n_variants; i++)
    {
      const guint row = i / key->n_across;

      paint_block (pen, key, first + i,
                   (CaromRect){ key->room.x + i % key->n_across * pitch,
                                key->room.y + row * get_block_height (key), pitch - GAP,
                                LINE_HEIGHT });
    }
}

CaromArtwork *
carom_worksheet_key_new (const CaromWorksheetPlan *plan)
{
  Key key = { *plan, carom_paper_get_body (plan->paper), count_questions (plan), N_COLUMNS };

  /* A variant that is too long for one column is spread over all of them. */
  if (get_block_height (&key) > key.room.height)
    {
      key.n_lines = (key.n_lines + N_COLUMNS - 1) / N_COLUMNS;
      key.n_across = 1;
    }
  key.n_down = (guint) ((key.room.height + GAP) / get_block_height (&key));

  return carom_paper_artwork_new (plan->paper,
                                  (plan->n_variants - 1) / (key.n_across * key.n_down) + 1, paint,
                                  g_memdup2 (&key, sizeof key), g_free);
}
