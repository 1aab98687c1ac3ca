/* A lesson that is being edited, as a window's document. Its content is a CaromLessonHistory. */

#pragma once

#include "app/files/document.h"

extern const CaromDocumentKind carom_lesson_document;
