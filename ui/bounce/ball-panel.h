/* A panel that selects a ball and explains its move, from the magnified pixels under its probes to
 * its new direction. */

#pragma once

#include "core/bounce/reading.h"
#include "ui/common/panel.h"
#include "ui/print/artwork.h"

#define CAROM_TYPE_BALL_PANEL (carom_ball_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaromBallPanel, carom_ball_panel, CAROM, BALL_PANEL, CaromPanel)

/* @maze must stay valid until the next call. @reading is NULL in a scene without balls. */
void carom_ball_panel_show (CaromBallPanel *self, const CaromMaze *maze,
                            const CaromReading *reading, gboolean hides_masks);

/* These fail if there is no ball, or it has had no collision to show as a strip. */
CaromArtwork *carom_ball_panel_export_chain (CaromBallPanel *self, GError **error);
CaromArtwork *carom_ball_panel_export_strip (CaromBallPanel *self, GError **error);
