#include "ui/geometry/shading.h"

#include "core/base/job.h"

struct _CaromShading
{
  GObject parent_instance;

  CaromProgram *program;
  CaromFigure *figure; /* With the sight, what was last asked for. NULL if nothing has been. */
  CaromSight sight;
  CaromJob job;

  CaromWrongPlaces *places;
  gboolean has_found_any;
};

G_DEFINE_FINAL_TYPE (CaromShading, carom_shading, G_TYPE_OBJECT)

static guint found_signal;

typedef struct
{
  CaromProgram *program;
  CaromFigure *figure;
  CaromSight sight;
  CaromWrongPlaces *places;
} Search;

static void
run (gpointer work, GCancellable *cancellable)
{
  Search *search = work;

  search->places =
      carom_wrong_places_find (search->figure, search->program, search->sight, cancellable);
}

static void
finish (gpointer owner, gpointer work)
{
  CaromShading *self = owner;

  g_clear_pointer (&self->places, carom_wrong_places_free);
  self->places = g_steal_pointer (&((Search *) work)->places);
  self->has_found_any = !carom_wrong_places_are_none (self->places);
  g_signal_emit (self, found_signal, 0);
}

static void
free_search (gpointer work)
{
  g_autofree Search *search = work;

  carom_program_unref (search->program);
  carom_figure_unref (search->figure);
  g_clear_pointer (&search->places, carom_wrong_places_free);
}

static void
forget (CaromShading *self)
{
  carom_job_cancel (&self->job);
  g_clear_pointer (&self->figure, carom_figure_unref);
  g_clear_pointer (&self->places, carom_wrong_places_free);
}

void
carom_shading_set_program (CaromShading *self, CaromProgram *program)
{
  if (carom_program_equal (program, self->program))
    return;

  forget (self);
  g_clear_pointer (&self->program, carom_program_unref);
  self->program = program != NULL ? carom_program_ref (program) : NULL;
}

static gboolean
is_same_sight (CaromSight a, CaromSight b)
{
  return a.min.x == b.min.x && a.min.y == b.min.y && a.max.x == b.max.x && a.max.y == b.max.y &&
         a.grid.digit == b.grid.digit && a.grid.exponent == b.grid.exponent;
}

const CaromWrongPlaces *
carom_shading_ask (CaromShading *self, const CaromFigure *figure, CaromSight sight)
{
  static const CaromJobKind kind = { run, finish, free_search };

  if (self->figure != NULL && !carom_figures_share_wrong_places (figure, self->figure))
    forget (self);
  if (self->program == NULL || (self->figure != NULL && is_same_sight (sight, self->sight)))
    return self->places;

  if (self->figure == NULL)
    self->figure = carom_figure_copy (figure);
  self->sight = sight;

  const Search search = { carom_program_ref (self->program), carom_figure_ref (self->figure),
                          sight };

  carom_job_start (&self->job, &kind, self, g_memdup2 (&search, sizeof search));
  return self->places;
}

gboolean
carom_shading_has_found_any (CaromShading *self)
{
  return self->has_found_any;
}

static void
carom_shading_finalize (GObject *object)
{
  carom_shading_set_program (CAROM_SHADING (object), NULL);

  G_OBJECT_CLASS (carom_shading_parent_class)->finalize (object);
}

static void
carom_shading_class_init (CaromShadingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = carom_shading_finalize;
  found_signal = g_signal_new ("found", CAROM_TYPE_SHADING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
carom_shading_init (CaromShading *self)
{
}
