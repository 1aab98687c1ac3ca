#pragma once

#include "core/base/public.h"

G_BEGIN_DECLS

typedef enum
{
  CAROM_REGION_UNDEFINED,
  CAROM_REGION_INSIDE,
  CAROM_REGION_BOUNDARY,
  CAROM_REGION_OUTSIDE,
} CaromRegion;

/* What two closed segments share. */
typedef enum
{
  CAROM_MEETING_APART,
  CAROM_MEETING_CROSS,   /* One point, interior to both. */
  CAROM_MEETING_TOUCH,   /* One point, an end of at least one. */
  CAROM_MEETING_OVERLAP, /* A stretch. */
} CaromMeeting;

G_END_DECLS
