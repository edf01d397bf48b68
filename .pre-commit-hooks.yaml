- id: penpa-audit
  name: Audit puzzle links
  description: Finds Penpa+ and puzz.link links, and checks that each puzzle is sound.
  entry: penpa audit
  language: python
  files: '(?i)\.(md|markdown|mdx|rst|html?|txt|[ct]sv|jsonl?|ya?ml)$'
  # One run uses every core by itself.
  require_serial: true
