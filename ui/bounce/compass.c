#include "ui/bounce/compass.h"

#include "ui/common/controls.h"
#include "ui/common/drawing.h"
#include "ui/common/key-meanings.h"
#include "ui/paint/symbols.h"

#define FACE_SIZE 40

typedef struct
{
  CaromCompass *compass;
  CaromDirection direction;
  GtkWidget *button;
} Point;

struct _CaromCompass
{
  GtkPopover parent_instance;

  CaromWays ways;
  CaromDirection direction;
  Point points[CAROM_N_DIRECTIONS + 1];
};

G_DEFINE_FINAL_TYPE (CaromCompass, carom_compass, GTK_TYPE_POPOVER)

static guint chosen_signal;

static void
paint_face (gpointer data, const CaromPen *pen, double width, double height)
{
  const Point *point = data;
  const CaromColor color =
      point->direction == point->compass->direction ? pen->palette->accent : pen->palette->ink;

  carom_pen_printf (pen, (CaromRect){ width / 2 - 20, 0, 14, height }, 17, color, "<b>%d</b>",
                    carom_direction_to_number (point->direction, point->compass->ways));
  carom_paint_direction (pen, (CaromPoint){ width / 2 + 7, height / 2 }, 23, point->direction,
                         color);
}

static void
on_clicked (const Point *point)
{
  gtk_popover_popdown (GTK_POPOVER (point->compass));
  g_signal_emit (point->compass, chosen_signal, 0, point->direction);
}

static gboolean
on_key (CaromCompass *self, guint keyval)
{
  const int digit = carom_key_get_digit (keyval);
  const Point *point = &self->points[carom_direction_from_number (digit, self->ways)];

  if (digit < 0 || digit > (int) self->ways || !gtk_widget_get_visible (point->button))
    return GDK_EVENT_PROPAGATE;

  on_clicked (point);
  return GDK_EVENT_STOP;
}

static void
carom_compass_show (GtkWidget *widget)
{
  CaromCompass *self = CAROM_COMPASS (widget);

  GTK_WIDGET_CLASS (carom_compass_parent_class)->show (widget);
  gtk_widget_grab_focus (self->points[self->direction].button);
}

static void
carom_compass_class_init (CaromCompassClass *klass)
{
  GTK_WIDGET_CLASS (klass)->show = carom_compass_show;
  chosen_signal = g_signal_new ("chosen", CAROM_TYPE_COMPASS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
give_face (Point *point)
{
  CaromDrawing *face = carom_ornament_new (FACE_SIZE, paint_face, point);

  gtk_button_set_child (GTK_BUTTON (point->button), GTK_WIDGET (face));
  gtk_widget_set_tooltip_text (point->button, carom_direction_get_label (point->direction));
  carom_set_accessible_name (point->button, carom_direction_get_label (point->direction));
}

static void
carom_compass_init (CaromCompass *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4,
                                "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (CaromDirection direction = 0; direction <= CAROM_N_DIRECTIONS; direction++)
    {
      const CaromPixel step = carom_direction_steps[direction];
      Point *point = &self->points[direction];

      *point = (Point){ self, direction, gtk_button_new () };
      g_signal_connect_swapped (point->button, "clicked", G_CALLBACK (on_clicked), point);
      gtk_grid_attach (grid, point->button, step.x + 1, step.y + 1, 1, 1);
      if (direction != CAROM_DIRECTION_NONE)
        give_face (point);
    }

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_hide (self->points[CAROM_DIRECTION_NONE].button);
  gtk_widget_add_css_class (GTK_WIDGET (self), "compass");
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (grid));
}

void
carom_compass_set_middle (CaromCompass *self, const char *label)
{
  GtkWidget *button = self->points[CAROM_DIRECTION_NONE].button;

  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_widget_show (button);
}

void
carom_compass_point (CaromCompass *self, CaromWays ways, CaromDirection direction)
{
  if (self->ways == ways && self->direction == direction)
    return;

  self->ways = ways;
  self->direction = direction;
  for (CaromDirection each = 0; each <= CAROM_N_DIRECTIONS; each++)
    {
      GtkWidget *button = self->points[each].button;

      carom_widget_set_css_class (button, "chosen", each == direction);
      if (each == CAROM_DIRECTION_NONE)
        continue;

      gtk_widget_set_visible (button, carom_direction_to_number (each, ways) != 0);
      gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (button)));
    }
}
