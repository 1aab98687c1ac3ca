#include "core/figures/figure-store.h"

#include "core/figures/presets.h"

struct _CaromFigureStore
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

G_DEFINE_FINAL_TYPE (CaromFigureStore, carom_figure_store, G_TYPE_OBJECT)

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
announce (CaromFigureStore *self, CaromFigureStoreChange change)
{
  if (change != CAROM_FIGURE_STORE_DRAFTED)
    set_figure (&self->draft, NULL);
  g_signal_emit (self, changed_signal, 0, change);
}

static void
carom_figure_store_finalize (GObject *object)
{
  CaromFigureStore *self = CAROM_FIGURE_STORE (object);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      carom_figure_unref (self->figures[kind]);
      carom_figure_unref (self->saved[kind]);
    }
  set_figure (&self->draft, NULL);
  g_ptr_array_unref (self->past);
  g_ptr_array_unref (self->future);

  G_OBJECT_CLASS (carom_figure_store_parent_class)->finalize (object);
}

static void
carom_figure_store_class_init (CaromFigureStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_figure_store_finalize;
  changed_signal = g_signal_new ("changed", CAROM_TYPE_FIGURE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
carom_figure_store_init (CaromFigureStore *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    self->figures[kind] = carom_preset_load (kind, 0);
  carom_figure_store_mark_saved (self);

  self->style = (CaromFigureStyle){ .snaps_to_grid = TRUE, .snaps_to_lines = TRUE };
  self->past = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_figure_unref);
  self->future = g_ptr_array_new_with_free_func ((GDestroyNotify) carom_figure_unref);
}

CaromFigureStore *
carom_figure_store_new (void)
{
  return g_object_new (CAROM_TYPE_FIGURE_STORE, NULL);
}

CaromFigure *
carom_figure_store_get_open (CaromFigureStore *self)
{
  return self->draft != NULL ? self->draft : self->figures[self->open];
}

CaromFigure *
carom_figure_store_get (CaromFigureStore *self, CaromFigureKind kind)
{
  return self->figures[kind];
}

void
carom_figure_store_turn_to (CaromFigureStore *self, CaromFigureKind kind)
{
  if (kind == self->open)
    return;

  self->open = kind;
  announce (self, CAROM_FIGURE_STORE_TURNED);
}

void
carom_figure_store_draft (CaromFigureStore *self, CaromFigure *figure)
{
  g_return_if_fail (figure == NULL || figure->kind == self->open);

  set_figure (&self->draft, figure);
  announce (self, CAROM_FIGURE_STORE_DRAFTED);
}

static void
install (CaromFigureStore *self, CaromFigure *figure, GPtrArray *replaced)
{
  const CaromFigureStoreChange change =
      figure->kind == self->open ? CAROM_FIGURE_STORE_EDITED : CAROM_FIGURE_STORE_TURNED;

  g_ptr_array_add (replaced, self->figures[figure->kind]);
  self->figures[figure->kind] = carom_figure_ref (figure);
  self->open = figure->kind;
  announce (self, change);
}

void
carom_figure_store_edit (CaromFigureStore *self, CaromFigure *figure)
{
  if (carom_figure_equal (figure, self->figures[figure->kind]))
    {
      carom_figure_store_turn_to (self, figure->kind);
      carom_figure_store_draft (self, NULL);
      return;
    }

  g_ptr_array_set_size (self->future, 0);
  install (self, figure, self->past);
}

gboolean
carom_figure_store_can_undo (CaromFigureStore *self)
{
  return self->past->len > 0;
}

gboolean
carom_figure_store_can_redo (CaromFigureStore *self)
{
  return self->future->len > 0;
}

static void
travel (CaromFigureStore *self, GPtrArray *from, GPtrArray *to)
{
  g_return_if_fail (from->len > 0);

  g_autoptr (CaromFigure) figure = g_ptr_array_steal_index (from, from->len - 1);

  install (self, figure, to);
}

void
carom_figure_store_undo (CaromFigureStore *self)
{
  travel (self, self->past, self->future);
}

void
carom_figure_store_redo (CaromFigureStore *self)
{
  travel (self, self->future, self->past);
}

void
carom_figure_store_forget_edits (CaromFigureStore *self)
{
  g_ptr_array_set_size (self->past, 0);
  g_ptr_array_set_size (self->future, 0);
}

CaromFigureStyle
carom_figure_store_get_style (CaromFigureStore *self)
{
  return self->style;
}

void
carom_figure_store_set_style (CaromFigureStore *self, CaromFigureStyle style)
{
  self->style = style;
  announce (self, CAROM_FIGURE_STORE_RESTYLED);
}

gboolean
carom_figure_store_is_modified (CaromFigureStore *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    if (!carom_figure_equal (self->figures[kind], self->saved[kind]))
      return TRUE;
  return FALSE;
}

void
carom_figure_store_mark_saved (CaromFigureStore *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    set_figure (&self->saved[kind], self->figures[kind]);
}
