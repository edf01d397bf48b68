"""Penpa+'s numbered colours and styles, with the names and RGB values we know them by."""

DARK_GREY, GREEN_SURFACE, LIGHT_GREY, BLACK_SURFACE, RED_SURFACE, GREY = 1, 2, 3, 4, 6, 8
SHADES = frozenset({DARK_GREY, LIGHT_GREY, BLACK_SURFACE, GREY})
SURFACES = {
    1: ("dark-grey", "#444444"),
    2: ("green", "#b3ffb3"),
    3: ("light-grey", "#cccccc"),
    4: ("black", "#000000"),
    5: ("blue", "#c0e0ff"),
    6: ("red", "#ffa3a3"),
    7: ("yellow", "#ffffa3"),
    8: ("grey", "#999999"),
    9: ("pink", "#ffb3ff"),
    10: ("orange", "#ffcc80"),
    11: ("purple", "#cc99ff"),
    12: ("brown", "#eecab1"),
}
SURFACE_NAMES = {number: name for number, (name, _) in SURFACES.items()}

BLACK_LINE, GREEN_LINE, GREY_LINE, RED_LINE, CAGE_LINE, DOTTED_LINE = 2, 3, 5, 8, 10, 12
FAT_LINE, DOUBLE_LINE, SHORT_LINE, THIN_LINE, SMALL_CROSS = 21, 30, 40, 80, 98
STROKE_NAMES = {
    1: "hairline",
    2: "black",
    3: "green",
    4: "medium",
    5: "grey",
    6: "wide-grey",
    7: "thin-grey",
    8: "red",
    9: "blue",
    10: "dashed",
    11: "grid-dotted",
    12: "dotted",
    13: "fat-dots",
    14: "grey-dashes",
    15: "dashed-grey",
    16: "thin-black",
    17: "fat-dashes",
    20: "white",
    21: "fat",
    30: "double",
    40: "short",
    80: "thin",
    98: "cross",
}

BLACK_TEXT, GREEN_TEXT, WHITE_TEXT, ON_WHITE, IN_CIRCLE, IN_BLACK_CIRCLE = 1, 2, 4, 5, 6, 7
TEXTS = {
    0: ("outline", "none"),
    1: ("black", "#000000"),
    2: ("green", "#4c9900"),
    3: ("grey", "#999999"),
    4: ("white", "#ffffff"),
    5: ("black-on-white", "#000000"),
    6: ("in-white-circle", "#000000"),
    7: ("in-black-circle", "#ffffff"),
    8: ("light-blue", "#187bcd"),
    9: ("blue", "#0000ff"),
    10: ("red", "#ff0000"),
    11: ("in-red-circle", "#ffffff"),
}
TEXT_NAMES = {number: name for number, (name, _) in TEXTS.items()}

NORMAL, ARROW, TAPA, SMALL, MEDIUM, CANDIDATES, LONG, BIG = "1", "2", "4", "5", "6", "7", "8", "10"
TEXT_MODES = {
    NORMAL: "normal",
    ARROW: "arrow",
    TAPA: "tapa",
    SMALL: "small",
    MEDIUM: "medium",
    CANDIDATES: "candidates",
    LONG: "long",
    BIG: "big",
}


def nearest_surface(rgb: tuple[int, int, int]) -> int:
    def distance(number: int) -> int:
        return sum((a - b) ** 2 for a, b in zip(rgb, bytes.fromhex(SURFACES[number][1][1:]), strict=True))

    return min(SURFACES, key=distance)
