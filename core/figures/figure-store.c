#include "core/figures/figure-store.h"

#include "core/figures/figure-test.h"
#include "core/figures/presets.h"

/* All that can be edited of one kind of figure. It never changes. */
typedef struct
{
  CaromFigure *figure;
  CaromProgram *program; /* NULL for the right one, which is compiled only when it is wanted. */
  char *unfinished;
} Version;

struct _CaromFigureStore
{
  GObject parent_instance;

  Version *versions[CAROM_N_FIGURES];
  Version *saved[CAROM_N_FIGURES];
  CaromFigure *draft;
  CaromFigureKind open;
  CaromFigureStyle style;

  /* The versions that edits and undoings replaced, the nearest last. */
  GPtrArray *past, *future;
  gboolean may_continue; /* The last change was an edit of the open figure's code. */
};

G_DEFINE_FINAL_TYPE (CaromFigureStore, carom_figure_store, G_TYPE_OBJECT)

static guint changed_signal;

static Version *
version_new (CaromFigure *figure, CaromProgram *program, const char *unfinished)
{
  Version *version = g_rc_box_new (Version);

  *version =
      (Version){ carom_figure_ref (figure), program != NULL ? carom_program_ref (program) : NULL,
                 g_strdup (unfinished) };
  return version;
}

static void
version_clear (gpointer data)
{
  Version *version = data;

  carom_figure_unref (version->figure);
  g_clear_pointer (&version->program, carom_program_unref);
  g_free (version->unfinished);
}

static void
version_unref (gpointer version)
{
  g_rc_box_release_full (version, version_clear);
}

static gboolean
have_same_code (const Version *a, const Version *b)
{
  return carom_program_equal (a->program, b->program) &&
         g_strcmp0 (a->unfinished, b->unfinished) == 0;
}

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
  if (change != CAROM_FIGURE_STORE_DRAFTED && change != CAROM_FIGURE_STORE_PROGRAMMED)
    set_figure (&self->draft, NULL);
  if (change != CAROM_FIGURE_STORE_PROGRAMMED)
    self->may_continue = FALSE;
  g_signal_emit (self, changed_signal, 0, change);
}

static void
carom_figure_store_finalize (GObject *object)
{
  CaromFigureStore *self = CAROM_FIGURE_STORE (object);

  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      version_unref (self->versions[kind]);
      version_unref (self->saved[kind]);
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
    {
      g_autoptr (CaromFigure) figure = carom_preset_load (kind, 0);

      self->versions[kind] = version_new (figure, NULL, NULL);
    }
  carom_figure_store_mark_saved (self);

  self->style = (CaromFigureStyle){ .snaps_to_grid = TRUE, .snaps_to_lines = TRUE };
  self->past = g_ptr_array_new_with_free_func (version_unref);
  self->future = g_ptr_array_new_with_free_func (version_unref);
}

CaromFigureStore *
carom_figure_store_new (void)
{
  return g_object_new (CAROM_TYPE_FIGURE_STORE, NULL);
}

CaromFigure *
carom_figure_store_get_open (CaromFigureStore *self)
{
  return self->draft != NULL ? self->draft : self->versions[self->open]->figure;
}

CaromFigure *
carom_figure_store_get (CaromFigureStore *self, CaromFigureKind kind)
{
  return self->versions[kind]->figure;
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

/* Takes @version, and opens its figure. */
static void
install (CaromFigureStore *self, Version *version, GPtrArray *replaced)
{
  const CaromFigureKind kind = version->figure->kind;
  CaromFigureStoreChange change = CAROM_FIGURE_STORE_TURNED;

  if (kind == self->open)
    change = version->figure == self->versions[kind]->figure ? CAROM_FIGURE_STORE_PROGRAMMED
                                                             : CAROM_FIGURE_STORE_EDITED;

  g_ptr_array_add (replaced, self->versions[kind]);
  self->versions[kind] = version;
  self->open = kind;
  announce (self, change);
}

void
carom_figure_store_edit (CaromFigureStore *self, CaromFigure *figure)
{
  const Version *old = self->versions[figure->kind];

  if (carom_figure_equal (figure, old->figure))
    {
      carom_figure_store_turn_to (self, figure->kind);
      carom_figure_store_draft (self, NULL);
      return;
    }

  g_ptr_array_set_size (self->future, 0);
  install (self, version_new (figure, old->program, old->unfinished), self->past);
}

CaromProgram *
carom_figure_store_get_program (CaromFigureStore *self, CaromFigureKind kind)
{
  CaromProgram *own = self->versions[kind]->program;

  return own != NULL ? own : carom_figure_get_right_program (kind);
}

const char *
carom_figure_store_get_unfinished (CaromFigureStore *self, CaromFigureKind kind)
{
  return self->versions[kind]->unfinished;
}

gboolean
carom_figure_store_has_own_code (CaromFigureStore *self, CaromFigureKind kind)
{
  return self->versions[kind]->program != NULL || self->versions[kind]->unfinished != NULL;
}

void
carom_figure_store_edit_code (CaromFigureStore *self, CaromFigureKind kind, CaromProgram *program,
                              const char *unfinished, gboolean continues)
{
  const gboolean is_right = carom_program_equal (program, carom_figure_get_right_program (kind));
  const gboolean joins = continues && self->may_continue && kind == self->open;
  Version *version =
      version_new (self->versions[kind]->figure, is_right ? NULL : program, unfinished);

  if (have_same_code (version, self->versions[kind]))
    {
      version_unref (version);
      return;
    }

  if (joins)
    version_unref (self->versions[kind]);
  else
    g_ptr_array_add (self->past, self->versions[kind]);
  g_ptr_array_set_size (self->future, 0);
  self->versions[kind] = version;
  self->may_continue = kind == self->open;
  announce (self, CAROM_FIGURE_STORE_PROGRAMMED);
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

  self->may_continue = FALSE;
  install (self, g_ptr_array_steal_index (from, from->len - 1), to);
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
  self->may_continue = FALSE;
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
    if (!carom_figure_equal (self->versions[kind]->figure, self->saved[kind]->figure) ||
        !have_same_code (self->versions[kind], self->saved[kind]))
      return TRUE;
  return FALSE;
}

void
carom_figure_store_mark_saved (CaromFigureStore *self)
{
  for (CaromFigureKind kind = 0; kind < CAROM_N_FIGURES; kind++)
    {
      g_clear_pointer (&self->saved[kind], version_unref);
      self->saved[kind] = g_rc_box_acquire (self->versions[kind]);
    }
}
