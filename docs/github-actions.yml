# Save as .github/workflows/puzzles.yml, and set the repository variable PENPA_CHECK_URL
# to the git address of penpa-check.
name: Puzzles
on: [push, pull_request]
permissions:
  contents: read
jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "git+${SOURCE:?Set the repository variable PENPA_CHECK_URL to the git address of penpa-check}"
        env:
          SOURCE: ${{ vars.PENPA_CHECK_URL }}
      # A committed penpa-audit.lock and penpa-audit.baseline are used without being named.
      - run: penpa audit . --format github
