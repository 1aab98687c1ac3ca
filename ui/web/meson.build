web_sources = [
  files('homework-page.c', 'html.c', 'question-card.c'),
  gnome.compile_resources('web-resources', 'web.gresource.xml', c_name: 'carom_web'),
]
