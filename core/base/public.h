/* The mark on each function that libcarom exports. */

#pragma once

#include <glib.h>

/* Marks what libcarom exports. Whatever carries it is promised for every later release. */
#if defined(__GNUC__) && !defined(G_OS_WIN32)
#define CAROM_PUBLIC __attribute__ ((visibility ("default")))
#else
#define CAROM_PUBLIC
#endif
