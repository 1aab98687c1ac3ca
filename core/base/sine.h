/* Sines of whole degrees, to the nearest 4096th. A table gives every machine the same run. */

#pragma once

#include "core/base/fixed.h"

CaromFixed carom_fixed_sin (int degrees);
CaromFixed carom_fixed_cos (int degrees);
