#include "ui/common/drawing.h"

#include "ui/common/mode-bin.h"
#include "ui/common/text-scale.h"
#include "ui/common/tiles.h"
#include "ui/paint/bitmap.h"

#include <adwaita.h>

/* In pixels. A larger picture is mostly out of sight, so GTK draws only what shows. */
#define MAX_IMAGE_SIDE 8192

struct _CaromDrawing
{
  GtkDrawingArea parent_instance;

  CaromPaintFunc paint;
  gpointer paint_data;
  CaromTypesetter *typesetter;
  double natural_ratio;
  gboolean uses_bitmap;
  gboolean painter_scales_text;
  CaromStamps *stamps;
  CaromTiles *tiles;
};

G_DEFINE_FINAL_TYPE (CaromDrawing, carom_drawing, GTK_TYPE_DRAWING_AREA)

const CaromPalette *
carom_get_desktop_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return carom_palette_get (adw_style_manager_get_dark (style),
                            adw_style_manager_get_high_contrast (style));
}

static double
get_text_scale (CaromDrawing *self)
{
  return self->painter_scales_text ? 1 : carom_widget_get_text_scale (GTK_WIDGET (self));
}

static void
paint_with (CaromDrawing *self, cairo_t *cr, const CaromBitmap *bitmap, int width, int height)
{
  if (self->typesetter == NULL)
    {
      PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
      self->typesetter = carom_typesetter_new (
          pango_font_description_get_family (pango_context_get_font_description (context)));
    }

  const CaromPen pen = { cr,
                         carom_get_desktop_palette (),
                         self->typesetter,
                         carom_widget_get_least_text (GTK_WIDGET (self)),
                         bitmap,
                         get_text_scale (self) };

  self->paint (self->paint_data, &pen, width, height);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  paint_with (CAROM_DRAWING (area), cr, NULL, width, height);
}

/* Sets every pixel of @image. */
static void
paint_image (CaromDrawing *self, cairo_surface_t *image, int width, int height)
{
  cairo_t *cr = cairo_create (image);

  if (self->uses_bitmap)
    {
      if (self->stamps == NULL)
        self->stamps = carom_stamps_new ();

      const CaromBitmap bitmap = carom_bitmap_wrap (image, self->stamps);

      paint_with (self, cr, &bitmap, width, height);
    }
  else
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
      paint_with (self, cr, NULL, width, height);
    }
  cairo_destroy (cr);
}

/* A texture must never change, so each frame has pixels of its own. */
static void
append_texture (CaromDrawing *self, GtkSnapshot *snapshot, int width, int height, int density)
{
  const int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width * density);
  const gsize size = (gsize) stride * height * density;
  guchar *pixels = g_malloc (size);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      pixels, CAIRO_FORMAT_ARGB32, width * density, height * density, stride);

  cairo_surface_set_device_scale (image, density, density);
  paint_image (self, image, width, height);
  cairo_surface_destroy (image);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, size);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (width * density, height * density, GDK_MEMORY_DEFAULT, bytes, stride);

  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
}

static void
append_tiles (CaromDrawing *self, GtkSnapshot *snapshot, int width, int height, int density)
{
  if (self->tiles == NULL)
    self->tiles = carom_tiles_new ();
  paint_image (self, carom_tiles_begin (self->tiles, width, height, density), width, height);
  gtk_snapshot_append_node (snapshot, carom_tiles_finish (self->tiles));
}

/* Surfaces have had a fractional scale since GTK 4.12. */
static gboolean
has_whole_scale (GdkSurface *surface)
{
  double scale = 1;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale == floor (scale);
}

/* Whether GTK draws @widget in software, pixel for pixel. */
static gboolean
suits_tiles (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_matrix_t transform;

  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)) &&
         has_whole_scale (gtk_native_get_surface (native)) &&
         gtk_widget_compute_transform (widget, GTK_WIDGET (native), &transform) &&
         graphene_matrix_get_x_scale (&transform) == 1;
}

static void
carom_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CaromDrawing *self = CAROM_DRAWING (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const int density = gtk_widget_get_scale_factor (widget);

  if (self->paint == NULL || width == 0 || height == 0)
    return;

  const gboolean fits_image = MAX (width, height) * density <= MAX_IMAGE_SIDE;

  if (fits_image && suits_tiles (widget))
    append_tiles (self, snapshot, width, height, density);
  else if (fits_image && self->uses_bitmap)
    append_texture (self, snapshot, width, height, density);
  else
    GTK_WIDGET_CLASS (carom_drawing_parent_class)->snapshot (widget, snapshot);
}

/* A page that is out of sight keeps no pixels. */
static void
carom_drawing_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (carom_drawing_parent_class)->unmap (widget);
  g_clear_pointer (&CAROM_DRAWING (widget)->tiles, carom_tiles_free);
}

static void
restyle (CaromDrawing *self)
{
  g_clear_pointer (&self->typesetter, carom_typesetter_free);
  g_clear_pointer (&self->stamps, carom_stamps_free);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static GtkSizeRequestMode
carom_drawing_get_request_mode (GtkWidget *widget)
{
  return CAROM_DRAWING (widget)->natural_ratio > 0 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                                   : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
carom_drawing_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  GTK_WIDGET_CLASS (carom_drawing_parent_class)
      ->measure (widget, orientation, for_size, minimum, natural, minimum_baseline,
                 natural_baseline);
  *minimum = (int) (*minimum * get_text_scale (CAROM_DRAWING (widget)));
  *natural = *minimum;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (*minimum, (int) (for_size * CAROM_DRAWING (widget)->natural_ratio));
}

static void
carom_drawing_finalize (GObject *object)
{
  g_clear_pointer (&CAROM_DRAWING (object)->typesetter, carom_typesetter_free);
  g_clear_pointer (&CAROM_DRAWING (object)->stamps, carom_stamps_free);

  G_OBJECT_CLASS (carom_drawing_parent_class)->finalize (object);
}

static void
carom_drawing_class_init (CaromDrawingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = carom_drawing_finalize;
  widget_class->get_request_mode = carom_drawing_get_request_mode;
  widget_class->measure = carom_drawing_measure;
  widget_class->snapshot = carom_drawing_snapshot;
  widget_class->unmap = carom_drawing_unmap;

  gtk_widget_class_set_css_name (widget_class, "drawing");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
carom_drawing_init (CaromDrawing *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (restyle), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (restyle), self,
                           G_CONNECT_SWAPPED);
  carom_widget_follow_text_scale (GTK_WIDGET (self), G_CALLBACK (restyle));
}

void
carom_drawing_set_paint_func (CaromDrawing *self, CaromPaintFunc paint, gpointer data)
{
  self->paint = paint;
  self->paint_data = data;
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
carom_drawing_use_bitmap (CaromDrawing *self)
{
  self->uses_bitmap = TRUE;
}

void
carom_drawing_let_painter_scale_text (CaromDrawing *self)
{
  self->painter_scales_text = TRUE;
}

void
carom_drawing_set_natural_ratio (CaromDrawing *self, double ratio)
{
  self->natural_ratio = ratio;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
carom_drawing_read (CaromDrawing *self, CaromTextWatchFunc watch, gpointer data)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const cairo_rectangle_t area = { 0, 0, gtk_widget_get_width (widget),
                                   gtk_widget_get_height (widget) };

  /* It has not been painted yet. */
  if (self->typesetter == NULL)
    return;

  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &area);
  cairo_t *cr = cairo_create (surface);

  carom_typesetter_watch (self->typesetter, watch, data);
  paint_with (self, cr, NULL, (int) area.width, (int) area.height);
  carom_typesetter_watch (self->typesetter, NULL, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

CaromDrawing *
carom_ornament_new (int size, CaromPaintFunc paint, gpointer data)
{
  CaromDrawing *self =
      g_object_new (CAROM_TYPE_DRAWING, "content-width", size, "content-height", size,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  carom_drawing_set_paint_func (self, paint, data);
  return self;
}

typedef struct
{
  CaromPaintFunc paint;
  gpointer data;
} Painter;

static void
paint_artwork (const CaromArtwork *artwork, const CaromPen *pen, guint page)
{
  const Painter *painter = artwork->data;

  painter->paint (painter->data, pen, artwork->width, artwork->height);
}

CaromArtwork *
carom_artwork_new_for_drawing (CaromPaintFunc paint, gpointer data, double width, double height)
{
  const Painter painter = { paint, data };

  return carom_artwork_new (width, height, paint_artwork, g_memdup2 (&painter, sizeof painter),
                            g_free);
}
