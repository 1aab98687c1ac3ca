#include "ui/print/animation.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/saving.h"
#include "core/base/text.h"
#include "ui/paint/bitmap.h"
#include "ui/print/gif-writer.h"
#include "ui/print/paragraph.h"
#include "ui/print/still.h"

#include <glib/gi18n-lib.h>

/* A faster run shows only every second frame, or every third, so that the file stays small. */
#define MAX_PICTURES_A_SECOND 20

typedef struct
{
  const CaromAnimation *animation;
  int *n_frames_done;
} Recording;

CaromAnimation
carom_animation_of_scene (CaromScene *scene, guint first_frame, guint last_frame)
{
  const CaromPlace place = carom_scene_get_place (scene);

  return (CaromAnimation){ carom_scene_get_simulation (scene),
                           first_frame,
                           last_frame,
                           place.rate,
                           place.actor,
                           CAROM_EVERY_OVERLAY };
}

gboolean
carom_animation_check (const CaromAnimation *animation, GError **error)
{
  const guint max_frames = CAROM_MAX_GIF_MINUTES * 60 * animation->rate;

  if (animation->last_frame < animation->first_frame)
    return carom_reject (error, _ ("The last frame comes before the first"));
  if (animation->last_frame - animation->first_frame <= max_frames)
    return TRUE;

  g_autofree char *count = carom_text_from_count (max_frames);

  g_set_error (error, CAROM_ERROR, CAROM_ERROR_LIMIT,
               _ ("A GIF can last at most %d minutes, which is %s frames at %u fps"),
               CAROM_MAX_GIF_MINUTES, count, animation->rate);
  return FALSE;
}

/* FALSE if it was cancelled. */
static gboolean
run_to (CaromCursor *cursor, guint frame, GCancellable *cancellable)
{
  while (cursor->moment.frame < frame && !g_cancellable_is_cancelled (cancellable))
    carom_cursor_run_frame (cursor);
  return !g_cancellable_is_cancelled (cancellable);
}

static void
paint (CaromStill *still, const CaromBitmap *bitmap, CaromTypesetter *typesetter)
{
  const CaromPen pen = { cairo_create (bitmap->surface), carom_paper_get_palette (), typesetter,
                         .bitmap = bitmap };

  carom_still_paint (still, &pen);
  cairo_destroy (pen.cr);
}

static void
record (FILE *output, gconstpointer data, GCancellable *cancellable)
{
  const Recording *recording = data;
  const CaromAnimation *animation = recording->animation;
  const guint stride = (animation->rate - 1) / MAX_PICTURES_A_SECOND + 1;
  g_autoptr (CaromStill) still =
      carom_still_new (animation->simulation, animation->selected, animation->overlays);
  const int width = (int) still->painter->width;
  const int height = (int) still->painter->height;
  g_autoptr (CaromGifWriter) writer =
      carom_gif_writer_new (output, width, height, carom_paper_get_palette ());
  g_autoptr (CaromTypesetter) typesetter = carom_paper_typesetter_new ();
  g_autoptr (CaromStamps) stamps = carom_stamps_new ();
  const CaromBitmap bitmap =
      carom_bitmap_wrap (cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height), stamps);

  for (guint frame = animation->first_frame; frame <= animation->last_frame && !ferror (output) &&
                                             run_to (still->cursor, frame, cancellable);)
    {
      /* The last frame is never skipped, since it is often the point of the GIF. */
      const guint n_frames = CLAMP (animation->last_frame - frame, 1, stride);

      paint (still, &bitmap, typesetter);
      carom_gif_writer_add (writer, bitmap.surface, (double) n_frames / animation->rate);
      frame += n_frames;
      if (recording->n_frames_done != NULL)
        g_atomic_int_add (recording->n_frames_done, n_frames);
    }
  cairo_surface_destroy (bitmap.surface);
}

gboolean
carom_animation_save (const CaromAnimation *animation, GFile *file, int *n_frames_done,
                      GCancellable *cancellable, GError **error)
{
  return carom_animation_check (animation, error) &&
         carom_file_save (file, record, &(Recording){ animation, n_frames_done }, cancellable,
                          error);
}
