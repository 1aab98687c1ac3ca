#include "core/figures/album.h"

#include "core/figures/presets.h"

struct _CaromAlbum
{
  GObject parent_instance;

  CaromFigure *figures[CAROM_N_FIGURES];
  CaromFigure *saved[CAROM_N_FIGURES];
  CaromFigure *draft;
  CaromFigureKind open;
  CaromFigureStyle style;

  /* The figures that edits and undoings replaced, the nearest last. */
  GPtrArray *past, *future;
};

G_DEFINE_FINAL_TYPE (CaromAlbum, carom_album, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_figure (CaromFigure **slot, CaromFigure *figure)
{
  if (figure != NULL)
    carom_figure_ref (figure);
  g_clear_pointer (slot, carom_figure_unref);
  *slot = figure;
}

static void
announce (CaromAlbum *self, CaromAlbumChange change)
{
  if (change != CAROM_ALBUM_DRAFTED)
    set_figure (&self->draft, NULL);
  g_signal_emit (self, changed_signal, 0, change);
}

static void
carom_album_finalize (GObject *object)
{
  CaromAlbum *self = CAROM_ALBUM (object);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      carom_figure_unref (self->figures[kind]);
      carom_figure_unref (self->saved[kind]);
    }
  set_figure (&self->draft, NULL);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->future);

  G_OBJECT_CLASS (carom_album_parent_class)->finalize (object);
}

static void
carom_album_class_init (CaromAlbumClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_album_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_ALBUM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
carom_album_init (CaromAlbum *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    self->figures[kind] = carom_preset_load (kind, 0);
  carom_album_mark_saved (self);

  self->style = (CaromFigureStyle){ .snaps_to_grid = TRUE, .snaps_to_lines = TRUE };
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_figure_unref);
  self->future = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_figure_unref);
}

CaromAlbum *
carom_album_new (void)
{
  return g_object_new (CAROM_TYPE_ALBUM, NULL);
}

CaromFigure *
carom_album_get_open (CaromAlbum *self)
{
  return self->draft != NULL ? self->draft : self->figures[self->open];
}

CaromFigure *
carom_album_get (CaromAlbum *self, CaromFigureKind kind)
{
  return self->figures[kind];
}

void
carom_album_turn_to (CaromAlbum *self, CaromFigureKind kind)
{
  if (kind == self->open)
    return;

  self->open = kind;
  announce (self, CAROM_ALBUM_TURNED);
}

void
carom_album_draft (CaromAlbum *self, CaromFigure *figure)
{
  g_return_if_fail (figure == NULL || figure->kind == self->open);

  set_figure (&self->draft, figure);
  announce (self, CAROM_ALBUM_DRAFTED);
}

static void
install (CaromAlbum *self, CaromFigure *figure, GPtrArray *replaced)
{
  const CaromAlbumChange change =
      figure->kind == self->open ? CAROM_ALBUM_EDITED : CAROM_ALBUM_TURNED;

  g_ptr_array_add (replaced, self->figures[figure->kind]);
  self->figures[figure->kind] = carom_figure_ref (figure);
  self->open = figure->kind;
  announce (self, change);
}

void
carom_album_edit (CaromAlbum *self, CaromFigure *figure)
{
  if (carom_figure_equal (figure, self->figures[figure->kind]))
    {
      carom_album_turn_to (self, figure->kind);
      carom_album_draft (self, NULL);
      return;
    }

  g_ptr_array_set_size (self->future, 0);
  install (self, figure, self->past);
}

gboolean
carom_album_can_undo (CaromAlbum *self)
{
  return self->past->len > 0;
}

gboolean
carom_album_can_redo (CaromAlbum *self)
{
  return self->future->len > 0;
}

static void
travel (CaromAlbum *self, GPtrArray *from, GPtrArray *to)
{
  g_return_if_fail (from->len > 0);

  g_autoptr (CaromFigure) figure = g_ptr_array_steal_index (from, from->len - 1);

  install (self, figure, to);
}

void
carom_album_undo (CaromAlbum *self)
{
  travel (self, self->past, self->future);
}

void
carom_album_redo (CaromAlbum *self)
{
  travel (self, self->future, self->past);
}

void
carom_album_forget_edits (CaromAlbum *self)
{
  g_ptr_array_set_size (self->past, 0);
  g_ptr_array_set_size (self->future, 0);
}

CaromFigureStyle
carom_album_get_style (CaromAlbum *self)
{
  return self->style;
}

void
carom_album_set_style (CaromAlbum *self, CaromFigureStyle style)
{
  self->style = style;
  announce (self, CAROM_ALBUM_RESTYLED);
}

gboolean
carom_album_is_modified (CaromAlbum *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (!carom_figure_equal (self->figures[kind], self->saved[kind]))
      return TRUE;
  return FALSE;
}

void
carom_album_mark_saved (CaromAlbum *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    set_figure (&self->saved[kind], self->figures[kind]);
}
