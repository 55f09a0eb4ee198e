"""Puts the evidence for a mapping into words."""

from collections.abc import Iterator

from ontodisambig.matching.comparison import ABBREVIATED, KIN, SPELLED, Bridge
from ontodisambig.matching.judgement import Judgement
from ontodisambig.matching.meanings import DERIVED, NEAR, SAME, Meanings
from ontodisambig.matching.properties import MAPPED, NESTED, UNSTATED
from ontodisambig.matching.readings import doubt
from ontodisambig.matching.sides import Side

_BRIDGES = {
    SAME: '"{0}" and "{1}" both mean {2}',
    DERIVED: '"{0}" and "{1}" are derived from one another ({2}, {3})',
    NEAR: '"{0}" and "{1}" are neighbours in WordNet ({2}, {3})',
    SPELLED: '"{0}" and "{1}" are spelled alike',
    ABBREVIATED: '"{0}" and "{1}" have the same initials',
    KIN: 'one of "{0}" and "{1}" is a subclass of the other',
}
_FITS = {MAPPED: "match", NESTED: "are nested"}


def explain(judged: Judgement, sides: tuple[Side, Side], meanings: Meanings) -> str:
    """Return the reason for an equivalence."""
    return "; ".join([*_names(judged, meanings), *_surroundings(judged, sides, meanings)])


def _names(judged: Judgement, meanings: Meanings) -> Iterator[str]:
    found = judged.comparison
    synonyms = [f'"{label.text}"' for label in found.labels if label.trust < 1]
    if not any(found.credits):
        yield "same name" if found.labels[0].letters == found.labels[1].letters else "same words"
    elif not found.bridges:
        shared = (term for term in found.labels[0].terms if term not in found.credits[0])
        yield f'both say "{" ".join(shared)}"'
    yield from (_bridge(each, meanings) for each in found.bridges)
    if synonyms:
        yield f"through the synonym{'s' * (len(synonyms) - 1)} {' and '.join(synonyms)}"
    for terms, excuses, name in zip(
        found.unmatched(), judged.excuses, ("source", "target"), strict=True
    ):
        if excuses:
            yield f'the context implies "{" ".join(excuses)}"'
        if rest := [term for term in terms if term not in excuses]:
            yield f'only the {name} says "{" ".join(rest)}"'


def _bridge(bridge: Bridge, meanings: Meanings) -> str:
    if isinstance(bridge.how, str):
        return _BRIDGES[bridge.how].format(*bridge.words)
    source, target, relation = bridge.how
    names = (meanings.wordnet.synset(each).name for each in (source, target))
    return _BRIDGES[relation].format(*bridge.words, *names)


def _surroundings(judged: Judgement, sides: tuple[Side, Side], meanings: Meanings) -> Iterator[str]:
    found = judged.comparison
    mine, theirs = map(meanings.readings.likeliest, found.pair)
    if mine and theirs and judged.agreement is not None:
        if mine.sense == theirs.sense and mine.is_whole and not found.bridges:
            yield f"both mean {mine.sense.name}"
        elif doubt(judged.agreement):
            yield f"but the senses differ ({mine.sense.name}, {theirs.sense.name})"
    if by := judged.support.by:
        place = "linked to"
        if all(by[part] in sides[part].lineage(found.pair[part]) for part in (0, 1)):
            place = "under"
        elif all(found.pair[part] in sides[part].lineage(by[part]) for part in (0, 1)):
            place = "over"
        yield f"{place} {sides[0].title(by[0])} = {sides[1].title(by[1])}"
    for fit, ends in zip(judged.fits, ("domains", "ranges"), strict=False):
        if fit != UNSTATED:
            yield f"the {ends} {_FITS.get(fit, 'partly match')}"
