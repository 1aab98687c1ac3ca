#include "core/formats/figure-keys.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/figures/presets.h"
#include "core/formats/program-keys.h"

#include <glib/gi18n-lib.h>

#define GEOMETRY "Geometry"
#define FIGURES "Figures"

/* How many figures the first release knew. */
#define N_FIRST_FIGURES 7

static gboolean
read_figure (CaromKeyReader *reader, CaromFigureStore *figures, CaromFigureKind kind,
             GError **error)
{
  const char *key = carom_figure_types[kind]->name;

  if (!carom_key_reader_has_key (reader, FIGURES, key))
    return TRUE;

  g_autofree char *text = carom_key_reader_get_string (reader, FIGURES, key, error);

  if (text == NULL)
    return FALSE;

  g_autoptr (CaromFigure) figure = carom_figure_parse (kind, text, error);

  if (figure == NULL)
    return carom_key_blame (error, FIGURES, key);

  carom_figure_store_edit (figures, figure);
  return TRUE;
}

/* Such as "ProgramCross". */
static char *
name_program_key (CaromFigureKind kind)
{
  const char *name = carom_figure_kind_get_name (kind);

  return g_strdup_printf (CAROM_PROGRAM_KEY "%c%s", g_ascii_toupper (*name), name + 1);
}

static gboolean
read_code (CaromKeyReader *reader, CaromFigureStore *figures, CaromFigureKind kind, GError **error)
{
  g_autofree char *key = name_program_key (kind);
  g_autoptr (CaromProgram) program = NULL;
  g_autofree char *unfinished = NULL;

  if (!carom_program_read_keys (reader, FIGURES, key, &program, &unfinished, error))
    return FALSE;
  if (program != NULL)
    carom_figure_store_edit_code (figures, kind, program, unfinished, FALSE);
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
carom_figures_read_keys (CaromKeyReader *reader, CaromWorkspace *workspace, GError **error)
{
  CaromFigureStore *figures = carom_workspace_get_figures (workspace);
  CaromFigureStyle style = carom_figure_store_get_style (figures);
  CaromFigureKind open = carom_figure_store_get_open (figures)->kind;
  gboolean is_shown = FALSE;

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (!read_figure (reader, figures, kind, error) || !read_code (reader, figures, kind, error))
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

  carom_figure_store_forget_edits (figures);
  carom_figure_store_turn_to (figures, open);
  carom_figure_store_set_style (figures, style);
  carom_workspace_set_shows_figures (workspace, is_shown);
  return TRUE;
}

/* An earlier Carom refuses a key that it does not know, so a later figure is saved only if used. */
static gboolean
is_saved (CaromFigureStore *figures, CaromFigureKind kind)
{
  if (kind < N_FIRST_FIGURES || kind == carom_figure_store_get_open (figures)->kind)
    return TRUE;

  g_autoptr (CaromFigure) untouched = carom_preset_load (kind, 0);

  return !carom_figure_equal (carom_figure_store_get (figures, kind), untouched);
}

void
carom_figures_write_keys (CaromWorkspace *workspace, GKeyFile *file)
{
  CaromFigureStore *figures = carom_workspace_get_figures (workspace);
  const CaromFigureStyle style = carom_figure_store_get_style (figures);

  g_key_file_set_boolean (file, GEOMETRY, "Shown", carom_workspace_get_shows_figures (workspace));
  g_key_file_set_string (file, GEOMETRY, "Figure",
                         carom_figure_store_get_open (figures)->type->name);
  g_key_file_set_boolean (file, GEOMETRY, "YUp", style.has_y_up);
  g_key_file_set_boolean (file, GEOMETRY, "SnapToGrid", style.snaps_to_grid);
  g_key_file_set_boolean (file, GEOMETRY, "SnapToLines", style.snaps_to_lines);
  g_key_file_set_boolean (file, GEOMETRY, "SignsDiffer", style.shows_differing_signs);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_autofree char *values = carom_figure_format (carom_figure_store_get (figures, kind));
      g_autofree char *key = name_program_key (kind);

      if (is_saved (figures, kind))
        g_key_file_set_string (file, FIGURES, carom_figure_types[kind]->name, values);
      if (carom_figure_store_has_own_code (figures, kind))
        carom_program_write_keys (file, FIGURES, key,
                                  carom_figure_store_get_program (figures, kind),
                                  carom_figure_store_get_unfinished (figures, kind));
    }
}
