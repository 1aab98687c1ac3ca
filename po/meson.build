i18n.gettext('carom', preset: 'glib')
