/* A geometry figure, laid out to print or export. */

#pragma once

#include "ui/plot/figure-painter.h"
#include "ui/print/artwork.h"

/* A figure beside its working and its verdict, as far as the picture's stage has got. */
CaromArtwork *carom_figure_artwork_new (const CaromViewport *viewport,
                                        const CaromFigurePicture *picture);

/* For a slide: cropped to the figure, without its handles or its working. */
CaromArtwork *carom_figure_artwork_new_alone (const CaromFigurePicture *picture);
