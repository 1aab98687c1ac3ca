/* The points by which an arena is dragged, and the edits that they make. A ball's are where it
 * starts. A guard's are where it is in the frame on show, and its start moves as they do. */

#pragma once

#include "core/arena/guards.h"

/* Where two lie together, the earlier is the one to take. */
typedef enum
{
  CAROM_ARENA_GRIP_NONE,
  CAROM_ARENA_GRIP_BALL,
  CAROM_ARENA_GRIP_BALL_AIM,
  CAROM_ARENA_GRIP_GUARD,
  CAROM_ARENA_GRIP_GUARD_AIM, /* Sets its heading and range. */
  CAROM_ARENA_GRIP_GUARD_WIDTH,
  CAROM_ARENA_GRIP_GUARD_ROUTE,
  CAROM_ARENA_GRIP_WALL_START, /* Moves every wall's end that is there, so a corner stays shut. */
  CAROM_ARENA_GRIP_WALL_END,
  CAROM_ARENA_GRIP_WALL,
  CAROM_N_ARENA_GRIPS,
} CaromArenaGrip;

typedef struct
{
  CaromArenaGrip grip;
  guint index; /* Of the ball, guard or wall. */
} CaromArenaHandle;

/* The handle that moves all of the same thing. */
CaromArenaHandle carom_arena_handle_get_body (CaromArenaHandle handle);

static inline gboolean
carom_arena_handle_equal (CaromArenaHandle a, CaromArenaHandle b)
{
  return a.grip == b.grip && a.index == b.index;
}

gboolean carom_arena_handle_exists (const CaromArenaSetup *setup, CaromArenaHandle handle);
CaromLatticePoint carom_arena_handle_locate (const CaromArenaSetup *setup, guint frame,
                                             CaromArenaHandle handle);

/* The one after @handle, or before it if @sense is -1. After the last comes none, then the first.
 */
CaromArenaHandle carom_arena_handle_get_next (const CaromArenaSetup *setup, CaromArenaHandle handle,
                                              int sense);

/* The nearest within @reach of @point. A wall can be taken anywhere along it. */
CaromArenaHandle carom_arena_handle_pick (const CaromArenaSetup *setup, guint frame,
                                          CaromLatticePoint point, CaromFixed reach);

/* The nearest end of a wall within @reach, or else the nearest whole pixel of the screen. */
CaromLatticePoint carom_arena_snap (const CaromArenaSetup *setup, CaromLatticePoint point,
                                    CaromFixed reach);

/* Edits @setup as by dragging the handle to @target. A wall's end snaps to another within @reach.
 */
void carom_arena_handle_drag (CaromArenaSetup *setup, guint frame, CaromArenaHandle handle,
                              CaromLatticePoint target, CaromFixed reach);

/* Takes away the ball, guard or wall. */
void carom_arena_handle_remove (CaromArenaSetup *setup, CaromArenaHandle handle);
