"""A genre with rules added or taken away, and the permaculture of two."""

from collections.abc import Iterable, Mapping

from checker.answers.scope import OPPOSITES
from checker.clues.kind import Kind
from checker.genres.genre import Genre, Look
from checker.genres.index import known_name
from checker.genres.parts import Entry, nearest, rule_of, unknown
from checker.model.errors import GenreError, OptionError
from checker.rules.rule import Rule
from penpa.wording import listing, quoted

_BORDER_RULES = ("two-areas", "lines-stay-home", "clues-stay-home")
_NEEDS = {
    "track": "lines",
    "line": "lines through cells",
    "no-line": "lines through cells",
    "sides": "lines along edges",
    "shaded": "shading",
    "unshaded": "shading",
    "digit": "digits",
    "areas": "areas of numbers",
    "border": "second genre beside it",
    "pair": "two regions",
}


def _bound(rule: Rule, genre: Genre, is_half: bool) -> Rule:
    offers = [*(offer for layer in genre.layers for offer in layer.offers), *["border"] * is_half]
    rule.bind({state: noun for layer in genre.layers for state, noun in layer.states.items()}, offers)
    if genre.halves:
        rule.bind({}, ["pair"])
    return rule


def _misfit(rule: Rule, genre: Genre) -> OptionError:
    need = rule.lacks()[0]
    if need == getattr(rule, "cells", None) and need not in {*_NEEDS, *OPPOSITES, "black", "white", "objects"}:
        return unknown(need, f"a kind of cell in {genre.title}", rule.nouns)
    return OptionError(
        f"The rule {quoted(rule.name)} does not fit {genre.title}, which has no {_NEEDS.get(need, need)}."
    )


def missing_kinds(genre: Genre, rule: Rule) -> list[Kind]:
    """The kinds of clue that a rule brings, and the genre has not."""
    return [new for new in rule.kinds() if not any(new.is_met_by(kind) for kind in genre.kinds)]


def having(genre: Genre, rule: Rule, is_half: bool = False) -> Genre:
    """With one more rule, which replaces any that is the same but for its parameters."""
    if _bound(rule, genre, is_half).lacks():
        raise _misfit(rule, genre)
    if is_half and rule.whole_board_only:
        raise OptionError(f"The rule {quoted(rule.name)} cannot apply to half a board: {rule.whole_board_only}.")

    def is_same(other: Rule) -> bool:
        return type(other) is type(rule) and getattr(other, "cells", "") == getattr(rule, "cells", "")

    rules = [rule if is_same(other) else other for other in genre.rules]
    return genre._replace(
        rules=(*rules, *[rule] * (rule not in rules)), kinds=(*genre.kinds, *missing_kinds(genre, rule))
    )


def _aimed(genre: Genre, entry: Entry) -> tuple[list[int], Entry]:
    """The members that an entry names, by their indexes (none if it names no genre), and the rest of it."""
    if isinstance(entry, str):
        name, _, rest = entry.rpartition(":")
        rule: Entry = rest
    else:
        name, rule = str(entry.get("genre", "")), {key: value for key, value in entry.items() if key != "genre"}
    if not name:
        return [], rule
    names = [member.name for member in genre.members]
    if (wanted := known_name(name) or name) not in names:
        choices = names[1:] or names
        raise OptionError(
            f"{quoted(name)} is no part of {genre.title}; the nearest is {quoted(nearest(name, choices))}."
        )
    return [names.index(wanted)], rule


def _with_members(members: list[Genre]) -> Genre:
    return members[0]._replace(halves=tuple(members[1:]))


def with_rule(genre: Genre, entry: Entry) -> Genre:
    """In a permaculture, a rule that names no half goes to the border if it is about that, or to each half it fits."""
    (aimed, wanted), members = _aimed(genre, entry), list(genre.members)
    fitting = [n for n, member in enumerate(members) if not _bound(rule_of(wanted), member, n > 0).lacks()]
    targets = aimed if aimed not in ([], [0]) else [0] if 0 in fitting else fitting or [len(members) - 1]
    added = []
    for index in targets:
        members[index] = having(members[index], rule := rule_of(wanted), is_half=index > 0)
        added.append(f"{members[index].name}:" * (index > 0) + rule.spelt())
    return _with_members(members)._replace(added=tuple(dict.fromkeys([*genre.added, *added])))


def _lacking(genre: Genre, word: str) -> Genre:
    rules = [rule.waiving(word) if word in rule.active_ids() else rule for rule in genre.rules]
    # A word that is both a rule's name and one of its ids means the id, as a violation would carry it.
    kept = (rule for rule in rules if rule.active_ids() and (rule.name != word or word in rule.waived))
    return genre._replace(rules=tuple(kept))


def without_rule(genre: Genre, entry: str) -> Genre:
    """`entry` names a rule or one of its ids. A variant of that name is no longer applied by itself."""
    (aimed, word), members = _aimed(genre, entry), list(genre.members)
    word, targets = str(word).strip().lower(), aimed if aimed not in ([], [0]) else range(len(members))
    valid = [w for n in targets for rule in members[n].rules for w in (rule.name, *rule.active_ids(), *rule.waived)]
    optional = [w for n in targets for variant in members[n].variants for w in _names(variant.rule)]
    if word not in valid + optional and entry not in genre.removed:
        raise unknown(word, f"a rule of {genre.title}", valid, advice=f"penpa rules {genre.base or 'FILE'} lists them.")
    for index in targets:
        variants = tuple(variant for variant in members[index].variants if word not in _names(variant.rule))
        members[index] = _lacking(members[index], word)._replace(variants=variants)
    removed = [f"{members[aimed[0]].name}:{word}" if aimed not in ([], [0]) else word] * (word in valid)
    return _with_members(members)._replace(removed=tuple(dict.fromkeys([*genre.removed, *removed])))


def _names(entry: str) -> list[str]:
    rule = rule_of(entry)
    return [rule.name, *rule.active_ids()]


def changed(genre: Genre, added: Iterable[str | Mapping[str, object]], removed: Iterable[str]) -> Genre:
    for entry in added:
        genre = with_rule(genre, entry)
    for word in removed:
        genre = without_rule(genre, word)
    return genre


def paired(first: Genre, second: Genre) -> Genre:
    """The permaculture of two genres, or the reason why there is none."""
    refusal = f"{first.title} and {second.title} make no permaculture"
    if first.name == second.name:
        raise GenreError(f"{refusal}: nothing would tell the two regions apart. Name two different genres.")
    for half in (first, second):
        reasons = [part.whole_board_only for part in (*half.kinds, *half.layers, *half.rules)]
        if reason := "it is a permaculture already" if half.halves else next(filter(None, reasons), ""):
            raise GenreError(f"{refusal}: {half.title} cannot take part of a board, as {reason}. Choose another pair.")
    pair = Genre(
        name=f"{first.name}+{second.name}",
        title=f"{first.title} / {second.title} permaculture",
        halves=(first, second),
        code=first.code,
        look=Look(first.look.tool),
        usual_words=(*first.usual_words, *second.usual_words, "hybrid"),
        base=f"{first.base}+{second.base}" if first.base and second.base else "",
    )
    has_regions = any(kind.name == "regions" for kind in pair.all_kinds)
    for name in (*_BORDER_RULES, *["whole-regions"] * has_regions):
        pair = having(pair, rule_of(name))
    return pair


def described_changes(genre: Genre) -> str:
    """Such as "with all-cells and without loop-split"."""
    changes = (("with", genre.added), ("without", genre.removed))
    return " and ".join(f"{word} {listing(rules, limit=20)}" for word, rules in changes if rules)
