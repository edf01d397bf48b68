"""The genre tags that Penpa+ 3.2.3 knows. It drops any other as it loads a link, so a clone lacks it."""

EDITOR_TAGS = frozenset({
    "aho", "akari", "alphabet", "aqre", "araf", "arrow", "ayeheya (ekawayeh)", "balanceloop", "battleship",
    "battleships", "canal view", "castlewall", "cave", "chained block", "choco banana", "classic", "cojun",
    "compass", "consecutive", "consecutivepairs", "country road", "crossthestreams", "deficit", "detour",
    "dotchi-loop", "double back", "double choco", "easy as abc", "evenodd", "factors", "fillmat", "fillomino",
    "firefly (hotaru beam)", "geradeweg", "haisu", "hanare-gumi", "hashiwokakero (hashi/bridges)", "hebi-ichigo",
    "heyawake", "hitori", "ichimaga", "ichimagam (magnetic ichimaga)", "ichimagamx (crossing ichimaga)", "irregular",
    "isodoku", "juosan", "kakuro", "killer", "kropki", "kurochute", "kurodoko", "kuromasu", "kurotto", "latin",
    "lits", "lookair", "masyu", "maxi loop", "meandering numbers", "midloop", "minesweeper", "mochikoro",
    "mochinyoro", "moon or sun", "nagenawa", "nanro", "noconflict", "non-alphanumeric", "nonconsecutive", "nonogram",
    "norinori", "numberlink", "nuribou", "nurikabe", "nurimaze", "nurimisaki", "one room one door", "onsen",
    "outside", "paintarea", "pencils", "pentominous", "putteria", "puzzlehunt", "rassi silai", "regional yajilin",
    "renban (renban-madoguchi)", "ring-ring", "ripple effect", "roundtrip", "scrin", "shakashaka", "shikaku",
    "shimaguni (islands)", "simple loop", "skyscrapers", "slant (gokigen)", "slitherlink", "snake", "snakepit",
    "spiralgalaxies", "starbattle", "statuepark", "stostone", "sudokurve", "sukoro", "sukororoom", "surplus",
    "symmetry area", "tapa", "tapalikeloop", "tasquare", "tatebo-yokobo", "tents", "territory (nawabari)", "thermo",
    "tightfit", "tile", "toichika2", "tomtom", "tonttiraja", "usoone", "usotatami", "view", "wordpuzzle",
    "wordsearch", "yajikazu (yajisan-kazusan)", "yajilin", "yin-yang",
})  # fmt: skip
