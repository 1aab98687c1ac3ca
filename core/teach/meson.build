teach_sources = files('mistakes.c')
