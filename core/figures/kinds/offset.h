/* Offset's values and handles, beyond those of its points O and P. */

#pragma once

#define CAROM_OFFSET_RADIUS 4
#define CAROM_OFFSET_DEGREES 5

/* The radius has a handle of its own, and Q is the angle's. */
#define CAROM_OFFSET_RADIUS_HANDLE 2
#define CAROM_OFFSET_ANGLE_HANDLE 3
