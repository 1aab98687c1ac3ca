/* Pictures that need no window: all of the subject, with every overlay. */

#pragma once

#include "core/scene/workspace.h"
#include "ui/print/artwork.h"

/* Runs the scene to @moment. */
CaromArtwork *carom_scene_artwork_new (CaromScene *scene, CaromMoment moment);

/* The open figure, worked to its verdict. */
CaromArtwork *carom_open_figure_artwork_new (CaromFigureStore *figures, gboolean is_alone);
