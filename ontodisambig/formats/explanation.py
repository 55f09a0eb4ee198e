"""One decision in full: each word's candidates with their glosses and votes."""

from collections.abc import Iterator
from textwrap import wrap

from ontodisambig.formats.columns import printable
from ontodisambig.results import Candidate, Decision, WordDecision

_WIDTH = 100
_INDENT = " " * 8
# Votes shown on the winner, the runner-up and each of the rest.
_VOTES_SHOWN = (8, 4, 2)


def explain(decision: Decision, *, all_votes: bool = False) -> Iterator[str]:
    """Yield the lines of the explanation, the head first."""
    lines = [f"{decision.title}  <{decision.iri}>", _verdict(decision)]
    for word in sorted(decision.words, key=lambda word: not word.head):
        lines += ["", *_word_lines(word, len(decision.words) > 1, all_votes)]
    return (printable(line) + "\n" for line in lines)


def _verdict(decision: Decision) -> str:
    if decision.sense is None:
        return f"No sense: {decision.reason}."
    how = "means" if decision.relation == "exact" else "is a kind of"
    certainty = "pinned" if decision.pinned else f"confidence {decision.confidence:.2f}"
    return f'"{decision.name}" {how} {decision.sense.name} ({certainty}).'


def _word_lines(word: WordDecision, is_compound: bool, all_votes: bool) -> Iterator[str]:
    candidates = word.candidates
    role = " (the head)" if word.head and is_compound else ""
    yield f'"{word.text}"{role}' + ("" if candidates else " is not in WordNet")
    for rank, candidate in enumerate(candidates):
        is_chosen = rank == 0 and word.sense is not None
        most = _VOTES_SHOWN[min(rank, len(_VOTES_SHOWN) - 1)]
        yield from _candidate_lines(candidate, is_chosen, None if all_votes else most)


def _candidate_lines(candidate: Candidate, is_chosen: bool, most: int | None) -> Iterator[str]:
    sense, mark = candidate.sense, "*" if is_chosen else " "
    heading = f"{sense.name} ({sense.id}): {sense.definition}"
    start = f"{mark} {candidate.probability:.2f}  "
    yield from wrap(heading, _WIDTH, initial_indent=start, subsequent_indent=_INDENT)
    for vote in candidate.votes[:most]:
        yield f"{_INDENT}{f'{vote.weight:+.2f}' if vote.weight else '':>6}  {vote.text}"
    if most is not None and (rest := candidate.votes[most:]):
        total = sum(vote.weight for vote in rest)
        yield f"{_INDENT}{total:+6.2f}  from {len(rest)} smaller vote{'s' * (len(rest) > 1)}"
