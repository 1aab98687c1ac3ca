#include "core/lessons/goal-offers.h"

#include "core/bounce/bounce.h"
#include "core/catalog/simulation-kind.h"
#include "core/figures/findings.h"
#include "core/figures/presets.h"
#include "core/lessons/goal-parts.h"
#include "core/sim/clauses.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *fact, *label;
} fact_labels[] = {
  { "negative", N_ ("Make LOR negative") },
  { "zero", N_ ("Make LOR zero") },
  { "positive", N_ ("Make LOR positive") },
  { "inside", N_ ("Put P inside") },
  { "boundary", N_ ("Put P on the boundary") },
  { "outside", N_ ("Put P outside") },
  { "wide", N_ ("Make the cone wider than 180°") },
  { "signs-differ", N_ ("Make the two signs differ") },
  { "flat", N_ ("Make the triangle flat") },
  { "apart", N_ ("Keep the segments apart") },
  { "cross", N_ ("Make the segments cross") },
  { "touch", N_ ("Make the segments just touch") },
  { "overlap", N_ ("Make the segments overlap") },
  { "undefined", N_ ("Find a case that has no answer") },
  { "article-wrong", N_ ("Find a case that the simple test gets wrong") },
  { "doubles-wrong", N_ ("Find a case that floating point gets wrong") },
  { "fixed-wrong", N_ ("Find a case that fixed point gets wrong") },
};

static void
offer_goal (CaromGoalOffers *offers, const char *label, const char *start, CaromGoalNeed need)
{
  const gboolean runs_frames = offers->simulation != NULL && !g_str_equal (start, "all-loop");
  const CaromGoalOffer offer = { g_strdup (label), g_strdup (start), need, runs_frames };

  g_array_append_val (offers->goals, offer);
}

static void
offer_part (CaromGoalOffers *offers, const char *label, guint bits, gboolean is_usual)
{
  const CaromPartOffer offer = { g_strdup (label), bits };

  g_array_append_val (offers->parts, offer);
  offers->usual_parts |= is_usual ? bits : 0;
}

/* --- A figure --- */

static const char *
label_fact (const char *fact)
{
  for (guint i = 0; i < G_N_ELEMENTS (fact_labels); i++)
    if (g_str_equal (fact_labels[i].fact, fact))
      return _ (fact_labels[i].label);
  return fact;
}

static void
offer_facts (CaromGoalOffers *offers, CaromFigureKind kind)
{
  /* The figure on screen may be a special case that has no result. */
  g_autoptr (CaromFigure) typical = carom_preset_load (kind, 0);
  g_auto (CaromFindings) findings;

  carom_findings_init (&findings, typical);
  for (guint i = 0; i < findings.n_facts; i++)
    {
      g_autofree char *goal = g_strconcat ("figure ", findings.facts[i], NULL);

      offer_goal (offers, label_fact (findings.facts[i]), goal, CAROM_GOAL_NEEDS_NOTHING);
    }
  if (findings.has_result)
    offer_goal (offers, _ ("Make the result a given number"),
                "figure result=", CAROM_GOAL_NEEDS_NUMBER);
  offer_goal (offers, _ ("Make the code right in every case"), "figure no-wrong-case",
              CAROM_GOAL_NEEDS_NOTHING);
}

static void
offer_values (CaromGoalOffers *offers, const CaromFigure *figure)
{
  const CaromFigureType *type = figure->type;
  const guint n_points = carom_figure_get_n_points (figure);

  for (guint i = 0; i < n_points; i++)
    {
      /* Translators: %c is a letter, as in "Pupils may change: point A". */
      g_autofree char *label = g_strdup_printf (_ ("point %c"), type->points[i]);

      offer_part (offers, label, 3U << 2 * i, TRUE);
    }
  for (guint i = 2 * n_points; i < type->n_values; i++)
    offer_part (offers, _ (type->labels[i]), 1U << i, TRUE);
  offer_part (offers, _ ("the code"), 1U << type->n_values, TRUE);
}

/* --- A simulation --- */

static void
offer_event (CaromGoalOffers *offers, const CaromTerm *event, gboolean is_wanted)
{
  g_autofree char *goal =
      g_strdup_printf ("%s event=%s", is_wanted ? "reach" : "never", event->name);
  /* Translators: %s is an event, such as "Bounce". */
  g_autofree char *label = g_strdup_printf (
      is_wanted ? _ ("Make “%s” happen") : _ ("Never let “%s” happen"), _ (event->label));

  offer_goal (offers, label, goal, CAROM_GOAL_NEEDS_NOTHING);
}

/* A run can go wrong without a fault, as when a ball tunnels. */
static void
offer_safety (CaromGoalOffers *offers, const CaromVocabulary *vocabulary, const CaromField *events)
{
  g_autoptr (GString) goal = g_string_new ("never event=fault");

  if (carom_vocabulary_get_events (vocabulary, CAROM_SEVERITY_FAULT) == 0)
    return;

  offer_goal (offers, _ ("Never let a fault happen"), goal->str, CAROM_GOAL_NEEDS_NOTHING);

  const gsize length = goal->len;

  for (guint i = 0; i < events->n_terms; i++)
    if (vocabulary->severities[events->terms[i].value] == CAROM_SEVERITY_WARNING)
      g_string_append_printf (goal, " or event=%s", events->terms[i].name);
  if (goal->len > length)
    offer_goal (offers, _ ("Never let a fault or a warning happen"), goal->str,
                CAROM_GOAL_NEEDS_NOTHING);
}

static void
offer_runs (CaromGoalOffers *offers)
{
  const CaromVocabulary *vocabulary = carom_simulation_get_vocabulary (offers->simulation);
  const CaromField *events = carom_vocabulary_get_field (vocabulary, CAROM_FIELD_EVENT);

  offer_safety (offers, vocabulary, events);
  if (CAROM_IS_BOUNCE (offers->simulation))
    offer_goal (offers, _ ("Make a ball bounce for ever from any start"), "all-loop",
                CAROM_GOAL_NEEDS_NOTHING);
  offer_goal (offers, _ ("Make a condition come true"), "reach ", CAROM_GOAL_NEEDS_CLAUSES);
  offer_goal (offers, _ ("Never let a condition come true"), "never ", CAROM_GOAL_NEEDS_CLAUSES);
  for (guint i = 0; i < events->n_terms; i++)
    offer_event (offers, &events->terms[i], TRUE);
  for (guint i = 0; i < events->n_terms; i++)
    offer_event (offers, &events->terms[i], FALSE);
}

/* --- The list --- */

static void
clear_goal (gpointer data)
{
  CaromGoalOffer *offer = data;

  g_free (offer->label);
  g_free (offer->start);
}

static void
clear_part (gpointer offer)
{
  g_free (((CaromPartOffer *) offer)->label);
}

CaromGoalOffers *
carom_goal_offers_new (CaromWorkspace *workspace)
{
  CaromGoalOffers *offers = g_new0 (CaromGoalOffers, 1);

  offers->goals = g_array_new (FALSE, FALSE, sizeof (CaromGoalOffer));
  offers->parts = g_array_new (FALSE, FALSE, sizeof (CaromPartOffer));
  offers->part_names = carom_workspace_list_parts (workspace);
  g_array_set_clear_func (offers->goals, clear_goal);
  g_array_set_clear_func (offers->parts, clear_part);

  if (carom_workspace_get_shows_figures (workspace))
    {
      const CaromFigure *figure =
          carom_figure_store_get_open (carom_workspace_get_figures (workspace));

      offer_facts (offers, figure->kind);
      offer_values (offers, figure);
    }
  else
    {
      CaromScene *scene = carom_workspace_get_scene (workspace);
      const CaromSimulationKind *kind = carom_scene_get_kind (scene);

      offers->simulation = g_object_ref (carom_scene_get_simulation (scene));
      offer_runs (offers);
      for (guint i = 0; i < kind->n_parts; i++)
        offer_part (offers, _ (kind->parts[i].label), 1U << i, !kind->parts[i].must_be_named);
    }
  offer_goal (offers, _ ("A goal as a lesson file spells it"), "", CAROM_GOAL_NEEDS_TEXT);
  return offers;
}

void
carom_goal_offers_free (CaromGoalOffers *offers)
{
  g_array_unref (offers->goals);
  g_array_unref (offers->parts);
  g_clear_object (&offers->simulation);
  g_free (offers->part_names);
  g_free (offers);
}

static gboolean
can_make (const CaromGoalOffers *offers, const CaromGoalOffer *offer, const char *goal)
{
  if (!g_str_has_prefix (goal, offer->start))
    return FALSE;

  const char *rest = goal + strlen (offer->start);
  g_autoptr (GArray) clauses = NULL;

  switch (offer->need)
    {
    case CAROM_GOAL_NEEDS_NOTHING:
      return *rest == '\0';
    case CAROM_GOAL_NEEDS_NUMBER:
      return strpbrk (rest, " \t") == NULL;
    case CAROM_GOAL_NEEDS_CLAUSES:
      clauses = carom_clauses_parse (rest, carom_simulation_get_vocabulary (offers->simulation));
      return clauses != NULL;
    default:
      return TRUE;
    }
}

guint
carom_goal_offers_find (const CaromGoalOffers *offers, const char *goal)
{
  guint best = offers->goals->len - 1;

  for (guint i = 0; i < offers->goals->len; i++)
    if (carom_goal_offers_get (offers, i)->need < carom_goal_offers_get (offers, best)->need &&
        can_make (offers, carom_goal_offers_get (offers, i), goal))
      best = i;
  return best;
}

guint
carom_goal_offers_read_parts (const CaromGoalOffers *offers, const char *const *names)
{
  guint parts = 0;

  for (guint i = 0; offers->part_names[i] != NULL; i++)
    if (carom_lesson_find_word (offers->part_names[i], names, NULL) >= 0)
      parts |= 1U << i;
  return parts != 0 ? parts : offers->usual_parts;
}

GStrv
carom_goal_offers_name_parts (const CaromGoalOffers *offers, guint parts)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; parts != offers->usual_parts && offers->part_names[i] != NULL; i++)
    if (parts & 1U << i)
      g_strv_builder_add (names, offers->part_names[i]);
  return g_strv_builder_end (names);
}
