#pragma once

#include <gtk/gtk.h>

/* Gives @button the course, with the progress in each lesson as it is whenever the menu opens. */
void carom_lesson_menu_attach (GtkMenuButton *button);
