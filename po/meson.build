# Spelled out, not Meson's preset, since the check of the catalogues needs them too.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dngettext:2,3',
  '--flag=g_dngettext:2:pass-c-format',
  '--flag=g_dngettext:3:pass-c-format',
]
catalogues = i18n.gettext('carom', args: xgettext_args)[0] + course_catalogues

alias_target('translations', catalogues)
