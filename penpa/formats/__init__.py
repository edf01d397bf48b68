"""Everything a puzzle can be written as, other than a Penpa+ link."""
