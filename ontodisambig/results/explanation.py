"""One word's answer in full: why it is the head, and its candidates with their votes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from ontodisambig.results.words import Candidate, Vote, WordDecision

_WIDTH = 100
_INDENT = " " * 8
# Votes shown on the winner, the runner-up and each of the rest, besides the priors.
_VOTES_SHOWN = (6, 3, 1)
_ON_THE_HEAD = ("reading", "pattern")
NOTABLE_DOUBT = 0.15
"""The probability from which a reader is told that perhaps no sense fits."""
_NOTABLE_CHANCE = 0.005


def word_lines(word: WordDecision, is_compound: bool, all_votes: bool) -> Iterator[str]:
    """Yield the lines that `explain` prints for one word of a name."""
    candidates, no_sense = word.candidates, word.no_sense
    if rivals := [each for each in candidates if each.word != word.text]:
        yield from _head_lines(word, candidates)
    role = " (the head)" if word.head and is_compound else ""
    yield f'"{word.text}"{role}' + (
        "" if len(candidates) > len(rivals) else " has no sense in WordNet"
    )
    entries = [(each.probability, _heading(each, word), each.votes) for each in candidates]
    if candidates and no_sense and (no_sense.probability >= _NOTABLE_CHANCE or all_votes):
        place = sum(each.probability >= no_sense.probability for each in candidates)
        entry = (no_sense.probability, "no sense fits", no_sense.votes)
        entries.insert(max(place, 1) if word.sense else 0, entry)
    for rank, (probability, heading, votes) in enumerate(entries):
        is_chosen = rank == 0 and (word.sense is not None or heading == "no sense fits")
        yield from _entry(probability, heading, is_chosen)
        most = None if all_votes else _VOTES_SHOWN[min(rank, len(_VOTES_SHOWN) - 1)]
        yield from _vote_lines([vote for vote in votes if vote.basis not in _ON_THE_HEAD], most)


def _head_lines(word: WordDecision, candidates: Sequence[Candidate]) -> Iterator[str]:
    """List the words that could be the head, each with the votes on that."""
    chances: Counter[str] = Counter()
    votes: dict[str, Iterable[Vote]] = {word.text: word.no_sense.votes if word.no_sense else ()}
    for candidate in reversed(candidates):
        chances[candidate.word] += round(candidate.probability * 1000)
        votes[candidate.word] = candidate.votes
    chances[word.text] = max(1000 - (chances.total() - chances[word.text]), 0)
    yield "Which word is the head"
    for text in sorted(votes, key=lambda text: (text != word.text, -chances[text])):
        yield from _entry(chances[text] / 1000, f'"{text}"', text == word.text)
        reasons = [vote for vote in votes[text] if vote.basis in _ON_THE_HEAD]
        yield from (
            _vote_lines(reasons, None) if reasons else [f"{_INDENT}{'':8}grammar's own choice"]
        )
    yield ""


def _heading(candidate: Candidate, word: WordDecision) -> str:
    sense, other = candidate.sense, f' of "{candidate.word}"' * (candidate.word != word.text)
    return f"{sense.name} ({sense.id}){other}: {sense.definition}"


def _entry(probability: float, heading: str, is_chosen: bool) -> list[str]:
    start = f"{'*' if is_chosen else ' '} {probability:.2f}  "
    return wrap(heading, _WIDTH, initial_indent=start, subsequent_indent=_INDENT)


def _vote_lines(votes: Sequence[Vote], most: int | None) -> Iterator[str]:
    evidence = [vote for vote in votes if vote.basis != "prior"]
    lines = [(vote.weight, vote.text) for vote in evidence[:most]]
    if most is not None and (rest := evidence[most:]):
        text = f"from {len(rest)} smaller vote{'s' * (len(rest) > 1)}"
        lines.append((sum(vote.weight for vote in rest), text))
    lines += [(vote.weight, vote.text) for vote in votes if vote.basis == "prior"]
    for weight, text in lines:
        yield f"{_INDENT}{f'{weight:+.2f}' if weight else '':>6}  {text}"
