/* The ways that a walk goes through Carom. Each starts in a fresh window. */

#pragma once

#include "tests/ui/walk.h"

/* Each step as it opens, after a wrong try, with its hint, through a clicker's moves, and solved.
 */
void walk_lesson (Walk *walk, const char *name);

/* The page with each of its tabs, and predicting. */
void walk_example (Walk *walk, const char *name);
void walk_figure (Walk *walk, const char *name);

/* Each tool, a fault, a bad cell and the fate map. The example must first collide at an empty cell.
 */
void walk_editing (Walk *walk, const char *example);

/* The rule as a program: a collision, a mistake, a failure and the fate map. */
void walk_program (Walk *walk, const char *example);

/* Each tool, a chosen ball and guard, and each test as a figure with its way back. */
void walk_arena (Walk *walk, const char *name);

/* A page's menus and its breakpoint form. @page is bounce, geometry or an example. */
void walk_controls (Walk *walk, const char *page);

/* The other views and windows. @name is that of the stage. */
void walk_course (Walk *walk, const char *name);
void walk_lesson_editor (Walk *walk, const char *name);
void walk_recovery (Walk *walk, const char *name);
void walk_gif (Walk *walk, const char *name);
void walk_new_maze (Walk *walk, const char *name);
void walk_image_import (Walk *walk, const char *name);
void walk_worksheets (Walk *walk, const char *name);
void walk_set_homework (Walk *walk, const char *name);
void walk_homework (Walk *walk, const char *name);
void walk_marks (Walk *walk, const char *name);
void walk_manual (Walk *walk, const char *name);
void walk_shortcuts (Walk *walk, const char *name);
