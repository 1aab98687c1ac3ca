#include "config.h"

#include "core/base/language.h"

#include "core/system/system.h"

#include <libintl.h>
#include <locale.h>

/* build-aux/run names its build directory, where each domain is compiled in its own @po_folder. */
static void
bind_domain (const char *domain, const char *po_folder)
{
  const char *build = g_getenv ("CAROM_BUILD_DIR");
  g_autofree char *folder = build != NULL ? g_build_filename (build, po_folder, NULL)
                                          : carom_system_locate (CAROM_LOCALE_DIR);

  carom_system_bind_domain (domain, folder);
  bind_textdomain_codeset (domain, "UTF-8");
}

void
carom_language_init (void)
{
  setlocale (LC_ALL, "");
  bind_domain (GETTEXT_PACKAGE, "po");
  bind_domain (CAROM_COURSE_DOMAIN, "data/lessons/po");
  textdomain (GETTEXT_PACKAGE);
}
