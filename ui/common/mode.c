#include "ui/common/mode.h"

typedef enum
{
  PROP_PRESENTING = 1,
  PROP_PREDICTING,
  PROP_CONTROLS,
  PROP_IN_LESSON,
  PROP_ASKING,
  PROP_TALL,
  PROP_WIDE,
  /* The rest follow from those above. */
  PROP_SHOWS_TOOLS,
  PROP_SHOWS_SETTINGS,
  PROP_SHOWS_EXTRAS,
  PROP_SHOWS_QUIZ,
  PROP_ROOMY,
  N_PROPERTIES,
} Property;

struct _CaromMode
{
  GObject parent_instance;

  gboolean is[N_PROPERTIES];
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

static void
derive (CaromMode *self)
{
  const gboolean *is = self->is;
  const gboolean is_cramped = is[PROP_IN_LESSON] && !is[PROP_TALL];

  set (self, PROP_SHOWS_TOOLS, !is[PROP_PRESENTING]);
  set (self, PROP_SHOWS_SETTINGS, !is[PROP_PRESENTING] || is[PROP_CONTROLS]);
  set (self, PROP_SHOWS_EXTRAS, !is[PROP_PRESENTING] && !is_cramped);
  set (self, PROP_SHOWS_QUIZ, !is[PROP_ASKING]);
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
    [PROP_CONTROLS] = "controls",
    [PROP_IN_LESSON] = "in-lesson",
    [PROP_ASKING] = "asking",
    [PROP_TALL] = "tall",
    [PROP_WIDE] = "wide",
    [PROP_SHOWS_TOOLS] = "shows-tools",
    [PROP_SHOWS_SETTINGS] = "shows-settings",
    [PROP_SHOWS_EXTRAS] = "shows-extras",
    [PROP_SHOWS_QUIZ] = "shows-quiz",
    [PROP_ROOMY] = "roomy",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = carom_mode_get_property;
  object_class->set_property = carom_mode_set_property;
  for (Property id = PROP_PRESENTING; id < N_PROPERTIES; id++)
    properties[id] =
        g_param_spec_boolean (names[id], NULL, NULL, FALSE,
                              (id < PROP_SHOWS_TOOLS ? G_PARAM_READWRITE : G_PARAM_READABLE) |
                                  G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPERTIES, properties);
}

static void
carom_mode_init (CaromMode *self)
{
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
carom_mode_is_roomy (CaromMode *self)
{
  return self->is[PROP_ROOMY];
}
