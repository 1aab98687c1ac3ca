#include "ui/paint/arena/arena-layers.h"

/* The light is a fan of rays, each as long as the walls let it be. */
#define RAY_PITCH (G_PI / 360)
/* Two more rays pass this close to each end of a wall, which makes its shadow's edge sharp. */
#define HAIR 1e-5

typedef struct
{
  CaromPoint apex; /* In the world, as are the walls. */
  double first, sweep, range;
  GArray *walls;  /* The two ends of each that may be in range, measured from the apex. */
  GArray *angles; /* Of the rays, from the first. */
} Fan;

static void
add_ray (Fan *fan, double angle)
{
  if (angle >= 0 && angle <= fan->sweep)
    g_array_append_val (fan->angles, angle);
}

static void
add_wall (Fan *fan, CaromArenaWall wall)
{
  const CaromPoint ends[] = {
    carom_point_along (carom_lattice_point_to_world (wall.a), fan->apex, -1),
    carom_point_along (carom_lattice_point_to_world (wall.b), fan->apex, -1),
  };

  if (fmin (ends[0].x, ends[1].x) > fan->range || fmax (ends[0].x, ends[1].x) < -fan->range ||
      fmin (ends[0].y, ends[1].y) > fan->range || fmax (ends[0].y, ends[1].y) < -fan->range)
    return;

  g_array_append_vals (fan->walls, ends, G_N_ELEMENTS (ends));
  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      const double angle =
          remainder (atan2 (ends[i].y, ends[i].x) - fan->first - G_PI, 2 * G_PI) + G_PI;

      add_ray (fan, angle - HAIR);
      add_ray (fan, angle + HAIR);
    }
}

static CaromPoint
cast (const Fan *fan, double angle)
{
  const CaromPoint way = { cos (fan->first + angle), sin (fan->first + angle) };
  double reach = fan->range;

  for (guint i = 0; i < fan->walls->len; i += 2)
    {
      const CaromPoint *ends = &g_array_index (fan->walls, CaromPoint, i);
      const double a = way.x * ends[0].y - way.y * ends[0].x;
      const double b = way.x * ends[1].y - way.y * ends[1].x;

      if (a * b > 0 || a == b)
        continue;

      const CaromPoint hit = carom_point_between (ends[0], ends[1], a / (a - b));
      const double distance = hit.x * way.x + hit.y * way.y;

      if (distance > -HAIR && distance < reach)
        reach = distance;
    }
  return carom_point_along (fan->apex, way, reach);
}

static int
compare_angles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
trace_light (const CaromArenaPainting *painting, Fan fan)
{
  G_GNUC_UNUSED g_autoptr (GArray) walls = fan.walls =
      g_array_new (FALSE, FALSE, sizeof (CaromPoint));
  g_autoptr (GArray) angles = fan.angles = g_array_new (FALSE, FALSE, sizeof (double));
  const CaromPoint apex = carom_viewport_to_surface (painting->viewport, fan.apex);

  for (guint i = 0; i * RAY_PITCH < fan.sweep; i++)
    add_ray (&fan, i * RAY_PITCH);
  add_ray (&fan, fan.sweep);
  for (guint i = 0; i < painting->setup->n_walls; i++)
    add_wall (&fan, painting->setup->walls[i]);
  g_array_sort (angles, compare_angles);

  cairo_move_to (painting->pen->cr, apex.x, apex.y);
  for (guint i = 0; i < angles->len; i++)
    {
      const CaromPoint tip = carom_viewport_to_surface (
          painting->viewport, cast (&fan, g_array_index (angles, double, i)));

      cairo_line_to (painting->pen->cr, tip.x, tip.y);
    }
  cairo_close_path (painting->pen->cr);
}

static gboolean
sees_a_ball (const CaromArenaPainting *painting, guint guard)
{
  for (guint i = 0; i < painting->setup->n_balls; i++)
    if (painting->state->balls[i].watchers & 1U << guard)
      return TRUE;
  return FALSE;
}

void
carom_arena_paint_light (const CaromArenaPainting *painting, guint guard)
{
  const CaromPen *pen = painting->pen;
  const CaromGuard *design = &painting->setup->guards[guard];
  const CaromPose *pose = &painting->state->poses[guard];
  const int first_arm = pose->heading - design->width / 2;
  const Fan fan = { carom_lattice_point_to_world (pose->position), first_arm * G_PI / 180,
                    design->width * G_PI / 180, design->range };
  const CaromPoint apex = carom_arena_locate (painting, pose->position);
  const double range = fan.range * painting->viewport->scale;
  const CaromColor light =
      sees_a_ball (painting, guard) ? carom_palette_get_alarm (pen->palette) : pen->palette->light;

  /* The whole cone, so that what the walls take from it shows as shadow. */
  cairo_move_to (pen->cr, apex.x, apex.y);
  cairo_arc (pen->cr, apex.x, apex.y, range, fan.first, fan.first + fan.sweep);
  cairo_close_path (pen->cr);
  carom_pen_stroke_dashed (pen, carom_color_mix (pen->palette->floor, pen->palette->warning, 0.6),
                           painting->emphasis);
  if (!(painting->picture->overlays & CAROM_ARENA_LIGHT))
    return;

  trace_light (painting, fan);
  carom_pen_set_glow (pen, light, apex, range);
  cairo_fill_preserve (pen->cr);
  carom_pen_stroke (pen, carom_color_mix (light, pen->palette->warning, 0.35),
                    1.3 * painting->emphasis);
}
