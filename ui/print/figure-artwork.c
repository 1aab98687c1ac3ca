#include "ui/print/figure-artwork.h"

#include "ui/plot/inks.h"
#include "ui/print/paragraph.h"

#include <glib/gi18n-lib.h>

#define TEXT_WIDTH 360
#define TEXT_SIZE 16
#define MARGIN 20

/* The sides of a figure that is alone. A flat one still needs room for its labels. */
#define LONGEST_SIDE 720
#define SHORTEST_SIDE 360

typedef struct
{
  CaromFigure *figure;
  CaromViewport viewport;
  CaromFigurePicture picture;
  PangoLayout *working; /* NULL if the figure is alone. */
} Plate;

static void
free_plate (gpointer data)
{
  Plate *plate = data;

  carom_figure_unref (plate->figure);
  g_clear_object (&plate->working);
  g_free (plate);
}

static void
add_inked (GString *markup, const char *tag, const char *inked)
{
  g_autofree char *text = carom_inked_to_markup (carom_paper_get_palette (), inked);

  g_string_append_printf (markup, "<%s>%s</%s>\n", tag, text, tag);
}

static char *
write_working (const CaromFigurePicture *picture)
{
  g_autoptr (CaromWorking) working =
      carom_working_new_full (picture->figure, picture->style, picture->reason);
  GString *markup = g_string_new (NULL);

  for (guint i = 0; i < MIN (working->n_steps, picture->stage); i++)
    {
      add_inked (markup, "small", working->steps[i].title);
      add_inked (markup, "span", working->steps[i].formula);
      g_string_append_c (markup, '\n');
    }

  const gboolean is_finished = picture->stage > working->n_steps;

  add_inked (markup, "b", is_finished ? working->verdict : _ ("What will the result be?"));
  if (is_finished && working->failed_short_cut != NULL)
    {
      g_string_append_c (markup, '\n');
      add_inked (markup, "b", working->failed_short_cut);
      add_inked (markup, "span", working->short_cut_fault);
    }
  return g_strchomp (g_string_free (markup, FALSE));
}

static void
paint (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Plate *plate = artwork->data;

  if (plate->working != NULL)
    carom_paint_paragraph (pen, plate->working,
                           (CaromPoint){ plate->viewport.width + MARGIN, MARGIN });
  carom_pen_trace_rect (pen, carom_viewport_get_bounds (&plate->viewport), 0);
  cairo_clip (pen->cr);
  carom_paint_figure (pen, &plate->viewport, &plate->picture);
}

static Plate *
make_plate (const CaromViewport *viewport, const CaromFigurePicture *picture)
{
  Plate *plate = g_new (Plate, 1);

  *plate = (Plate){ carom_figure_ref ((CaromFigure *) picture->figure), *viewport, *picture };
  plate->picture.selected = CAROM_NO_HANDLE;
  plate->viewport.least_text = 0;
  plate->viewport.text_scale = 1;
  return plate;
}

CaromArtwork *
carom_figure_artwork_new (const CaromViewport *viewport, const CaromFigurePicture *picture)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  g_autofree char *markup = write_working (picture);
  Plate *plate = make_plate (viewport, picture);

  plate->working = carom_paragraph_new (typesetter, markup, TEXT_SIZE, TEXT_WIDTH);
  return carom_artwork_new (
      viewport->width + TEXT_WIDTH + 2 * MARGIN,
      fmax (viewport->height, carom_paragraph_get_height (plate->working) + 2 * MARGIN), paint,
      plate, free_plate);
}

CaromArtwork *
carom_figure_artwork_new_alone (const CaromFigurePicture *picture)
{
  CaromFigurePicture alone = *picture;

  alone.hides_handles = TRUE;
  alone.alignment = carom_figure_find_alignment (picture->figure);

  const CaromRect world = carom_figure_picture_get_world (&alone);
  const double scale = LONGEST_SIDE / fmax (world.width, world.height);
  CaromViewport viewport = { round (fmax (scale * world.width, SHORTEST_SIDE)),
                             round (fmax (scale * world.height, SHORTEST_SIDE)),
                             .is_endless = TRUE };

  carom_viewport_fit (&viewport, world);
  return carom_artwork_new (viewport.width, viewport.height, paint, make_plate (&viewport, &alone),
                            free_plate);
}
