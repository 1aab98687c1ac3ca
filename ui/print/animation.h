/* A stretch of a run as a GIF: the pictures of ui/print/still.h, at the speed of the run. */

#pragma once

#include "core/scene/scene.h"

#include <gio/gio.h>

typedef struct
{
  CaromSimulation *simulation;
  guint first_frame, last_frame; /* Both are shown. */
  guint rate;                    /* Frames a second. */
  guint selected;
  guint overlays; /* The bits of the simulation's painter. */
} CaromAnimation;

/* With the scene's rate and selection, and every overlay. It borrows the scene's simulation. */
CaromAnimation carom_animation_of_scene (CaromScene *scene, guint first_frame, guint last_frame);

/* Fails if the frames are out of order, or would play for longer than the limit. */
gboolean carom_animation_check (const CaromAnimation *animation, GError **error);

/* Any thread may call it. Unless @n_frames_done is NULL, it is counted up atomically as the frames
 * are written. Cancelling leaves @file as it was. */
gboolean carom_animation_save (const CaromAnimation *animation, GFile *file, int *n_frames_done,
                               GCancellable *cancellable, GError **error);
