#include "core/formats/figure-keys.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <glib/gi18n-lib.h>

#define GEOMETRY "Geometry"
#define FIGURES "Figures"

static gboolean
read_figure (CaromKeyReader *reader, CaromAlbum *album, CaromFigureKind kind, GError **error)
{
  const char *key = carom_figure_types[kind].name;

  if (!carom_key_reader_has_key (reader, FIGURES, key))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, FIGURES, key, error);

  if (text == NULL)
    return FALSE;

  g_autoptr (CaromFigure) figure = carom_figure_parse (kind, text, error);

  if (figure == NULL)
    return carom_key_blame (error, FIGURES, key);

  carom_album_edit (album, figure);
  return TRUE;
}

static gboolean
read_open_figure (CaromKeyReader *reader, CaromFigureKind *kind, GError **error)
{
  if (!carom_key_reader_has_key (reader, GEOMETRY, "Figure"))
    return TRUE;

  g_autofree char *name = carom_key_reader_get_string (reader, GEOMETRY, "Figure", error);

  if (name == NULL || carom_figure_kind_from_name (name, kind))
    return name != NULL;

  g_autofree char *excerpt = carom_text_excerpt (name);

  carom_reject (error, _ ("There is no figure called “%s”"), excerpt);
  return carom_key_blame (error, GEOMETRY, "Figure");
}

gboolean
carom_figures_read_keys (CaromKeyReader *reader, CaromBook *book, GError **error)
{
  CaromAlbum *album = carom_book_get_album (book);
  CaromFigureStyle style = carom_album_get_style (album);
  CaromFigureKind open = carom_album_get_open (album)->kind;
  gboolean is_shown = FALSE;

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (!read_figure (reader, album, kind, error))
      return FALSE;

  if (!read_open_figure (reader, &open, error) ||
      !carom_key_reader_get_boolean (reader, GEOMETRY, "Shown", &is_shown, error) ||
      !carom_key_reader_get_boolean (reader, GEOMETRY, "YUp", &style.has_y_up, error) ||
      !carom_key_reader_get_boolean (reader, GEOMETRY, "SnapToGrid", &style.snaps_to_grid, error) ||
      !carom_key_reader_get_boolean (reader, GEOMETRY, "SnapToLines", &style.snaps_to_lines,
                                     error) ||
      !carom_key_reader_get_boolean (reader, GEOMETRY, "SignsDiffer", &style.shows_differing_signs,
                                     error))
    return FALSE;

  carom_album_forget_edits (album);
  carom_album_turn_to (album, open);
  carom_album_set_style (album, style);
  carom_book_set_shows_figures (book, is_shown);
  return TRUE;
}

void
carom_figures_write_keys (CaromBook *book, GKeyFile *file)
{
  CaromAlbum *album = carom_book_get_album (book);
  const CaromFigureStyle style = carom_album_get_style (album);

  g_key_file_set_boolean (file, GEOMETRY, "Shown", carom_book_get_shows_figures (book));
  g_key_file_set_string (file, GEOMETRY, "Figure",
                         carom_figure_types[carom_album_get_open (album)->kind].name);
  g_key_file_set_boolean (file, GEOMETRY, "YUp", style.has_y_up);
  g_key_file_set_boolean (file, GEOMETRY, "SnapToGrid", style.snaps_to_grid);
  g_key_file_set_boolean (file, GEOMETRY, "SnapToLines", style.snaps_to_lines);
  g_key_file_set_boolean (file, GEOMETRY, "SignsDiffer", style.shows_differing_signs);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autofree char *values = carom_figure_format (carom_album_get (album, kind));

      g_key_file_set_string (file, FIGURES, carom_figure_types[kind].name, values);
    }
}
