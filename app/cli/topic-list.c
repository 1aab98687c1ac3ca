#include "app/cli/topic-list.h"

#include "app/cli/command.h"
#include "core/homework/homework.h"

#include <glib/gi18n.h>

char *
carom_format_topic_list (CaromTopicSet topics)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < CAROM_N_TOPICS; i++)
    if (carom_topic_set_has (topics, carom_homework_topics[i]))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                              carom_topic_get_name (carom_homework_topics[i]));
  return g_string_free (list, FALSE);
}

static gboolean
reject_topic (const char *name, CaromTopicSet allowed, GError **error)
{
  g_autofree char *names = carom_format_topic_list (allowed);

  return carom_misused (error, _ ("--topics: This command has no topic “%s”; use some of: %s"),
                        name, names);
}

gboolean
carom_read_topic_list (const char *list, CaromTopicSet allowed, CaromTopicSet *topics,
                       GError **error)
{
  if (list == NULL)
    return TRUE;

  g_auto (GStrv) names = g_strsplit (list, ",", -1);

  *topics = 0;
  for (char **name = names; *name != NULL; name++)
    {
      CaromTopic topic = 0;

      if (!carom_topic_from_name (g_strstrip (*name), &topic) ||
          !carom_topic_set_has (allowed, topic))
        return reject_topic (*name, allowed, error);
      *topics |= 1U << topic;
    }
  return *topics != 0 || reject_topic (list, allowed, error);
}
