#include "ui/common/mode.h"

typedef enum
{
  PROP_PRESENTING = 1,
  PROP_PREDICTING,
  PROP_IN_LESSON,
  PROP_GUIDED,
  PROP_ASKING,
  PROP_PRACTISING,
  PROP_ALL_TOOLS,
  PROP_CLICKING,
  PROP_NARROW,
  PROP_LOW,
  PROP_TALL,
  PROP_WIDE,
  /* The rest follow from those above. */
  PROP_WINDOWED,
  PROP_SHOWS_TOOLS,
  PROP_OFFERS_TOOLS,
  PROP_SHOWS_DRAWING,
  PROP_SHOWS_PAD,
  PROP_SHOWS_SETTINGS,
  PROP_SHOWS_LINES,
  PROP_SHOWS_EVENTS,
  PROP_SHOWS_HITS,
  PROP_SHOWS_TITLE,
  PROP_SHOWS_EXTRAS,
  PROP_SHOWS_QUIZ,
  PROP_COMPACT,
  PROP_ROOMY,
  N_PROPERTIES,
} Property;

struct _CaromMode
{
  GObject parent_instance;

  gboolean is[N_PROPERTIES];
  CaromTools needs;
};

G_DEFINE_FINAL_TYPE (CaromMode, carom_mode, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPERTIES];

static void
set (CaromMode *self, Property property, gboolean value)
{
  if (self->is[property] == value)
    return;

  self->is[property] = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static gboolean
needs (const CaromMode *self, CaromTools tools)
{
  return (self->needs & tools) != 0;
}

static void
derive (CaromMode *self)
{
  const gboolean *is = self->is;
  const gboolean is_windowed = !is[PROP_PRESENTING];
  const gboolean shows_tools =
      is_windowed && !is[PROP_PRACTISING] && (!is[PROP_GUIDED] || is[PROP_ALL_TOOLS]);
  const gboolean is_cramped = is[PROP_LOW] || (is[PROP_IN_LESSON] && !is[PROP_TALL]);

  set (self, PROP_WINDOWED, is_windowed);
  set (self, PROP_SHOWS_TOOLS, shows_tools);
  set (self, PROP_OFFERS_TOOLS, is[PROP_GUIDED] && !is[PROP_PRACTISING]);
  set (self, PROP_SHOWS_DRAWING, shows_tools || (is_windowed && needs (self, CAROM_TOOLS_DRAWING)));
  set (self, PROP_SHOWS_PAD,
       !is[PROP_GUIDED] || is[PROP_ALL_TOOLS] || needs (self, CAROM_TOOLS_PAD));
  set (self, PROP_SHOWS_SETTINGS,
       shows_tools || is[PROP_ALL_TOOLS] || needs (self, CAROM_TOOLS_SETTINGS));
  set (self, PROP_SHOWS_LINES, shows_tools || needs (self, CAROM_TOOLS_LINES));
  set (self, PROP_SHOWS_EVENTS, shows_tools || needs (self, CAROM_TOOLS_EVENTS));
  set (self, PROP_SHOWS_HITS, (shows_tools && !is[PROP_NARROW]) || needs (self, CAROM_TOOLS_HITS));
  set (self, PROP_SHOWS_TITLE, shows_tools && !is[PROP_NARROW]);
  set (self, PROP_SHOWS_EXTRAS, shows_tools && !is_cramped);
  set (self, PROP_SHOWS_QUIZ, !is[PROP_ASKING]);
  set (self, PROP_COMPACT, is_windowed && is[PROP_LOW]);
  set (self, PROP_ROOMY, is[PROP_TALL] && is[PROP_WIDE]);
}

static void
carom_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, CAROM_MODE (object)->is[id]);
}

static void
carom_mode_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  set (CAROM_MODE (object), id, g_value_get_boolean (value));
  derive (CAROM_MODE (object));
}

static void
carom_mode_class_init (CaromModeClass *klass)
{
  static const char *const names[N_PROPERTIES] = {
    [PROP_PRESENTING] = "presenting",
    [PROP_PREDICTING] = "predicting",
    [PROP_IN_LESSON] = "in-lesson",
    [PROP_GUIDED] = "guided",
    [PROP_ASKING] = "asking",
    [PROP_PRACTISING] = "practising",
    [PROP_ALL_TOOLS] = "all-tools",
    [PROP_CLICKING] = "clicking",
    [PROP_NARROW] = "narrow",
    [PROP_LOW] = "low",
    [PROP_TALL] = "tall",
    [PROP_WIDE] = "wide",
    [PROP_WINDOWED] = "windowed",
    [PROP_SHOWS_TOOLS] = "shows-tools",
    [PROP_OFFERS_TOOLS] = "offers-tools",
    [PROP_SHOWS_DRAWING] = "shows-drawing",
    [PROP_SHOWS_PAD] = "shows-pad",
    [PROP_SHOWS_SETTINGS] = "shows-settings",
    [PROP_SHOWS_LINES] = "shows-lines",
    [PROP_SHOWS_EVENTS] = "shows-events",
    [PROP_SHOWS_HITS] = "shows-hits",
    [PROP_SHOWS_TITLE] = "shows-title",
    [PROP_SHOWS_EXTRAS] = "shows-extras",
    [PROP_SHOWS_QUIZ] = "shows-quiz",
    [PROP_COMPACT] = "compact",
    [PROP_ROOMY] = "roomy",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = carom_mode_get_property;
  object_class->set_property = carom_mode_set_property;
  for (Property id = PROP_PRESENTING; id < N_PROPERTIES; id++)
    properties[id] =
        g_param_spec_boolean (names[id], NULL, NULL, FALSE,
                              (id < PROP_WINDOWED ? G_PARAM_READWRITE : G_PARAM_READABLE) |
                                  G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
carom_mode_init (CaromMode *self)
{
  derive (self);
}

void
carom_mode_set_needs (CaromMode *self, CaromTools tools)
{
  self->needs = tools;
  derive (self);
}

gboolean
carom_mode_is_presenting (CaromMode *self)
{
  return self->is[PROP_PRESENTING];
}

gboolean
carom_mode_is_predicting (CaromMode *self)
{
  return self->is[PROP_PREDICTING];
}

gboolean
carom_mode_is_in_lesson (CaromMode *self)
{
  return self->is[PROP_IN_LESSON];
}

gboolean
carom_mode_is_guided (CaromMode *self)
{
  return self->is[PROP_GUIDED];
}

gboolean
carom_mode_is_clicking (CaromMode *self)
{
  return self->is[PROP_CLICKING];
}

gboolean
carom_mode_is_compact (CaromMode *self)
{
  return self->is[PROP_COMPACT];
}

gboolean
carom_mode_is_roomy (CaromMode *self)
{
  return self->is[PROP_ROOMY];
}
