/* Offers the figures that a flight's present frame makes, and asks its page for the chosen one. */

#pragma once

#include "ui/common/panel.h"

#define CAROM_TYPE_FIGURE_MENU (carom_figure_menu_get_type ())
G_DECLARE_FINAL_TYPE (CaromFigureMenu, carom_figure_menu, CAROM, FIGURE_MENU, CaromPanel)
