catalogues = i18n.gettext('carom', preset: 'glib')[0] + course_catalogues

alias_target('translations', catalogues)
