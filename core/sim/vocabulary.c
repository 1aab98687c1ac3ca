#include "core/sim/vocabulary.h"

const CaromField *
carom_vocabulary_find_field (const CaromVocabulary *vocabulary, const char *name)
{
  for (guint i = 0; i < vocabulary->n_fields; i++)
    if (g_ascii_strcasecmp (vocabulary->fields[i].name, name) == 0)
      return &vocabulary->fields[i];
  return NULL;
}

const CaromField *
carom_vocabulary_get_field (const CaromVocabulary *vocabulary, CaromFieldRole role)
{
  for (guint i = 0; i < vocabulary->n_fields; i++)
    if (vocabulary->fields[i].role == role)
      return &vocabulary->fields[i];
  return NULL;
}

CaromEventSet
carom_vocabulary_get_events (const CaromVocabulary *vocabulary, CaromSeverity severity)
{
  CaromEventSet events = 0;

  for (guint event = CAROM_NO_EVENT + 1; event < vocabulary->n_events; event++)
    if (vocabulary->severities[event] >= severity)
      events |= 1U << event;
  return events;
}

CaromEventMark
carom_vocabulary_get_mark (const CaromVocabulary *vocabulary, guint event)
{
  static const CaromEventMark by_severity[] = {
    [CAROM_SEVERITY_NORMAL] = CAROM_EVENT_MARK_TICK,
    [CAROM_SEVERITY_WARNING] = CAROM_EVENT_MARK_TRIANGLE,
    [CAROM_SEVERITY_FAULT] = CAROM_EVENT_MARK_CROSS,
  };

  return vocabulary->marks != NULL ? vocabulary->marks[event]
                                   : by_severity[vocabulary->severities[event]];
}

const CaromTerm *
carom_field_find_term (const CaromField *field, const char *name)
{
  for (guint i = 0; i < field->n_terms; i++)
    if (g_ascii_strcasecmp (field->terms[i].name, name) == 0)
      return &field->terms[i];
  return NULL;
}

const CaromTerm *
carom_field_get_term (const CaromField *field, int value)
{
  for (guint i = 0; i < field->n_terms; i++)
    if (field->terms[i].value == value)
      return &field->terms[i];
  return NULL;
}
