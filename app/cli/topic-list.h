/* The --topics option of the commands that set questions. */

#pragma once

#include "core/exercises/exercise.h"

/* @list has commas between some of the @allowed topics' names. NULL leaves @topics alone. */
gboolean carom_read_topic_list (const char *list, CaromTopicSet allowed, CaromTopicSet *topics,
                                GError **error);

/* In that form. */
char *carom_format_topic_list (CaromTopicSet topics);
