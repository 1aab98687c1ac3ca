#include "ui/print/slips.h"

#include "ui/print/paragraph.h"
#include "ui/print/slip.h"

#define HEADING_GAP 5.0
#define CUT_GAP 24.0

/* As much of a slip as is on one page. */
typedef struct
{
  const CaromSlip *slip;
  guint page;
  double top, bottom;
  guint first_row, n_rows;
} Piece;

typedef struct
{
  CaromRect frame;
  GPtrArray *slips;
  GArray *pieces;
  guint n_sheets;
} Stack;

static void
free_stack (gpointer data)
{
  Stack *stack = data;

  g_array_unref (stack->pieces);
  g_ptr_array_unref (stack->slips);
  g_free (stack);
}

static PangoLayout *
get_heading (const Piece *piece)
{
  return piece->first_row == 0 ? piece->slip->heading : piece->slip->later_heading;
}

static double
get_rows_top (const Piece *piece)
{
  return piece->top + carom_paragraph_get_height (get_heading (piece)) + HEADING_GAP;
}

/* --- Laying out --- */

/* Gives @piece as many of its slip's remaining rows as fit below its top. */
static Piece
fill (const Stack *stack, Piece piece)
{
  const GArray *rows = piece.slip->rows;

  piece.bottom = get_rows_top (&piece);
  for (guint i = piece.first_row; i < rows->len; i++)
    {
      const double bottom = piece.bottom + g_array_index (rows, CaromExerciseRow, i).box.height;
      const gboolean starts_page = piece.n_rows == 0 && piece.top == stack->frame.y;

      if (bottom > stack->frame.y + stack->frame.height && !starts_page)
        break;
      piece.bottom = bottom;
      piece.n_rows++;
    }
  return piece;
}

static const Piece *
find_last_piece (const Stack *stack, guint sheet)
{
  guint i = stack->pieces->len - 1;

  while (g_array_index (stack->pieces, Piece, i).page / 2 != sheet)
    i--;
  return &g_array_index (stack->pieces, Piece, i);
}

/* Puts the whole slip below the others on a sheet whose back is empty, if one has room. */
static gboolean
share_sheet (Stack *stack, const CaromSlip *slip)
{
  for (guint sheet = 0; sheet < stack->n_sheets; sheet++)
    {
      const Piece *last = find_last_piece (stack, sheet);
      const Piece piece = fill (stack, (Piece){ slip, last->page, last->bottom + CUT_GAP });

      if (piece.page % 2 == 0 && piece.n_rows == slip->rows->len &&
          piece.bottom <= stack->frame.y + stack->frame.height)
        {
          g_array_append_val (stack->pieces, piece);
          return TRUE;
        }
    }
  return FALSE;
}

static void
add_sheets (Stack *stack, const CaromSlip *slip)
{
  guint page = 2 * stack->n_sheets;
  guint n_placed = 0;

  do
    {
      const Piece piece =
          fill (stack, (Piece){ slip, page++, stack->frame.y, .first_row = n_placed });

      g_array_append_val (stack->pieces, piece);
      n_placed += piece.n_rows;
    }
  while (n_placed < slip->rows->len);
  stack->n_sheets = (page + 1) / 2;
}

/* --- Painting --- */

static void
paint_cut (const CaromArtwork *artwork, const CaromPen *pen, double y)
{
  cairo_move_to (pen->cr, 0, y);
  cairo_line_to (pen->cr, artwork->width, y);
  carom_pen_stroke_dashed (pen, pen->palette->ink, 1);
}

static void
paint_piece (const CaromPen *pen, const Piece *piece, double left)
{
  double top = get_rows_top (piece);

  carom_paint_paragraph (pen, get_heading (piece), (CaromPoint){ left, piece->top });
  for (guint i = piece->first_row; i < piece->first_row + piece->n_rows; i++)
    {
      CaromExerciseRow row = g_array_index (piece->slip->rows, CaromExerciseRow, i);

      row.box.x = left;
      row.box.y = top;
      top += row.box.height;
      carom_paint_exercise_row (pen, &row);
    }
}

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Stack *stack = artwork->data;

  for (guint i = 0; i < stack->pieces->len; i++)
    {
      const Piece *piece = &g_array_index (stack->pieces, Piece, i);

      if (piece->page != page)
        continue;
      if (piece->top > stack->frame.y)
        paint_cut (artwork, pen, piece->top - CUT_GAP / 2);
      paint_piece (pen, piece, stack->frame.x);
    }
}

CaromArtwork *
carom_slips_new (const CaromMarking *marking, CaromPaper paper)
{
  g_return_val_if_fail (marking->scripts->len > 0, NULL);

  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  Stack *stack = g_new (Stack, 1);

  *stack = (Stack){ carom_paper_get_frame (paper),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) carom_slip_free),
                    g_array_new (FALSE, FALSE, sizeof (Piece)) };
  for (guint i = 0; i < marking->scripts->len; i++)
    {
      CaromSlip *slip = carom_slip_new (typesetter, marking->scripts->pdata[i], stack->frame.width);

      g_ptr_array_add (stack->slips, slip);
      if (!share_sheet (stack, slip))
        add_sheets (stack, slip);
    }
  return carom_paper_artwork_new (paper, find_last_piece (stack, stack->n_sheets - 1)->page + 1,
                                  paint, stack, free_stack);
}
