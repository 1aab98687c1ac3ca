/* What is true of a figure. Goals, predictions, exercises and scripts all read this one record, so
 * they cannot disagree. */

#pragma once

#include "core/figures/figure.h"

#define CAROM_MAX_FACTS 12

struct _CaromFindings
{
  int verdict; /* Where there is a choice: a sign, a CaromRegion or a CaromMeeting. */
  gboolean has_result;
  mpq_t result;

  const char *facts[CAROM_MAX_FACTS]; /* All that a goal may ask of this kind of figure. */
  gboolean holds[CAROM_MAX_FACTS];
  guint n_facts;

  GString *report; /* For scripts: key=value pairs, the same in every locale. */
};

void carom_findings_init (CaromFindings *findings, const CaromFigure *figure);
void carom_findings_clear (CaromFindings *findings);

int carom_figure_find_verdict (const CaromFigure *figure);

/* A figure's study() notes each of its facts, a lasting string, whether it holds or not. */
void carom_findings_note (CaromFindings *findings, gboolean holds, const char *fact);

/* Each adds a pair to the report. */
void carom_report_word (CaromFindings *findings, const char *key, const char *value);
void carom_report_fraction (CaromFindings *findings, const char *key, mpq_srcptr value);
void carom_report_double (CaromFindings *findings, const char *key, gboolean is_defined,
                          double value);
void carom_report_signs (CaromFindings *findings, const char *key, const int *signs, gsize n_signs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaromFindings, carom_findings_clear)
