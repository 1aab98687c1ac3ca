#include "ui/print/figure-artwork.h"

#include "ui/plot/inks.h"
#include "ui/print/paragraph.h"

#include <glib/gi18n-lib.h>

#define TEXT_WIDTH 360
#define TEXT_SIZE 16
#define MARGIN 20

typedef struct
{
  CaromFigure *figure;
  CaromViewport viewport;
  CaromFigurePicture picture;
  PangoLayout *working;
} Plate;

static void
free_plate (gpointer data)
{
  Plate *plate = data;

  carom_figure_unref (plate->figure);
  g_object_unref (plate->working);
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
  g_autoptr (CaromWorking) working = carom_working_new (picture->figure, picture->style.has_y_up);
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

  carom_paint_paragraph (pen, plate->working,
                         (CaromPoint){ plate->viewport.width + MARGIN, MARGIN });
  carom_pen_trace_rect (pen, carom_viewport_get_bounds (&plate->viewport), 0);
  cairo_clip (pen->cr);
  carom_paint_figure (pen, &plate->viewport, &plate->picture);
}

CaromArtwork *
carom_figure_artwork_new (const CaromViewport *viewport, const CaromFigurePicture *picture)
{
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  g_autofree char *markup = write_working (picture);
  Plate *plate = g_new (Plate, 1);

  *plate = (Plate){ carom_figure_ref ((CaromFigure *) picture->figure), *viewport, *picture,
                    carom_paragraph_new (typesetter, markup, TEXT_SIZE, TEXT_WIDTH) };
  plate->picture.selected = CAROM_NO_HANDLE;
  plate->viewport.least_text = 0;
  plate->viewport.text_scale = 1;
  return carom_artwork_new (
      viewport->width + TEXT_WIDTH + 2 * MARGIN,
      fmax (viewport->height, carom_paragraph_get_height (plate->working) + 2 * MARGIN), paint,
      plate, free_plate);
}
