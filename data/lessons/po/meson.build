# The course has a catalogue of its own, since xgettext must be told how to read its files.
course_xgettext_args = [
  '--language=Desktop',
  '--from-code=UTF-8',
  '--keyword=',
  '--keyword=Title',
  '--keyword=Text',
  '--keyword=Question',
  '--keyword=Choices',
  '--keyword=WrongAnswers',
  '--keyword=Hint',
  '--keyword=Explanation',
]
course_catalogues = i18n.gettext('carom-lessons', args: course_xgettext_args)[0]
