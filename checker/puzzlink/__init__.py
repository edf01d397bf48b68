"""The encodings of puzz.link addresses. They know no genre and no kind of clue."""
