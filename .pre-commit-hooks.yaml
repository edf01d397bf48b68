- id: penpa-audit
  name: Audit puzzle links
  description: Finds Penpa+ and puzz.link links, and checks that each puzzle is sound.
  entry: penpa audit
  language: python
  types: [text]
  exclude: '(^|/)penpa-audit\.(toml|lock|baseline)$'
  # One run uses every core by itself.
  require_serial: true
