"""How a Penpa+ puzzle holds the constraints that it has no tool for. Readers and writers both go by this."""

# Constraints with nothing to draw go into the rules text, in these words.
GLOBAL_RULES = {
    "antiknight": "Cells a knight's move apart hold different digits.",
    "antiking": "Cells a king's move apart hold different digits.",
    "nonconsecutive": "Cells that share a side do not hold consecutive digits.",
    "disjointgroups": "Disjoint groups: cells in the same place within their boxes hold different digits.",
}
DIAGONAL_COLOUR = "#34bbe6"

# Setters use these drawings for other rules too, so each counts only in a puzzle tagged with its f-puzzles name.
# A sentence would not do: setters also borrow the constraints for their looks, and it would contradict their rules.
LINE_COLOURS = {
    "palindrome": "#cfcfcf",
    "whispers": "#67f067",
    "renban": "#f067f0",
    "regionsumline": "#2ecbff",
    "entropicline": "#ffccaa",
}
EXTRA_REGION_COLOUR = "#cfcfcf"
TAGGED = (*LINE_COLOURS, "extraregion", "sandwichsum", "difference", "ratio")

# What a dot without a number stands for.
DOT_VALUES = {"difference": "1", "ratio": "2"}
