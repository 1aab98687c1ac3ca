/* Sets a page's overlays and tab as a lesson's step has them, and reads them back. */

#pragma once

#include "core/lessons/lesson-view.h"
#include "ui/common/page.h"

void carom_page_set_view (CaromPage *page, const CaromLessonView *view);
CaromLessonView carom_page_get_view (CaromPage *page);
