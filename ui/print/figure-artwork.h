/* A geometry figure, laid out to print or export. */

#pragma once

#include "ui/plot/figure-painter.h"
#include "ui/print/artwork.h"

/* A figure beside its working and its verdict, as far as the picture's stage has got. */
CaromArtwork *carom_figure_artwork_new (const CaromViewport *viewport,
                                        const CaromFigurePicture *picture);
