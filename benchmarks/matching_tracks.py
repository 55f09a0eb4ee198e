"""The matching tasks that the scorer is fitted on and measured by.

DATA has `matching/` with the OAEI tracks `conference`, `anatomy`, `humanities` and `defence`, and
`senses/`. Two more tracks teach what those lack: homonyms, and individuals with values.
"""

import random
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ontodisambig._util.tables import read_table
from ontodisambig.alignments import Mapping
from ontodisambig.alignments.reader import read_alignment
from ontodisambig.wordnet import load_wordnet

PUBLIC = ("conference", "anatomy", "humanities", "defence")


class Task(NamedTuple):
    track: str
    name: str
    source: Path
    target: Path
    reference: list[Mapping]
    is_judged: Callable[[str, str], bool] = lambda source, target: True
    """Whether the reference says anything about a pair."""


def all_tasks(data: Path, scratch: Path) -> list[Task]:
    return [*_oaei(data / "matching"), *_homonyms(data / "senses"), _registries(scratch)]


def _oaei(data):
    for track in ("conference", "defence"):
        for path in sorted((data / track / "reference").glob("*.rdf")):
            files = (data / track / f"{name}.owl" for name in path.stem.split("-"))
            task = Task(track, path.stem, *files, list(read_alignment(path)))
            yield task._replace(is_judged=_knows_either(task)) if track == "defence" else task
    anatomy = data / "anatomy"
    reference = list(read_alignment(anatomy / "reference.rdf"))
    yield Task("anatomy", "mouse-human", anatomy / "mouse.owl", anatomy / "human.owl", reference)
    for folder in sorted((data / "humanities").iterdir()):
        reference = list(read_alignment(folder / "reference.rdf"))
        yield Task(
            "humanities", folder.name, folder / "source.rdf", folder / "target.rdf", reference
        )


def _knows_either(task):
    known = {iri for cell in task.reference for iri in cell[:2]}
    return lambda source, target: source in known or target in known


def _homonyms(data):
    """Classes match if people gave them one synset. Two close synsets settle nothing."""
    for names in (("things", "sumo"), ("trips", "sumo"), ("things", "wikidata")):
        mine, theirs = (_synsets(data / name / "gold.tsv") for name in names)
        holders = defaultdict(list)
        for iri, sense in theirs.items():
            holders[sense].append(iri)
        cells = [Mapping(iri, other) for iri, sense in mine.items() for other in holders[sense]]

        def is_judged(source, target, mine=mine, theirs=theirs):
            if source not in mine or target not in theirs:
                return False
            one, other = mine[source], theirs[target]
            is_close = one.lexfile == other.lexfile and set(one.lemmas) & set(other.lemmas)
            return one == other or not is_close

        files = (data / name / "ontology.ttl" for name in names)
        yield Task("homonyms", "-".join(names), *files, cells, is_judged)


def _synsets(path):
    wordnet, rows = load_wordnet(), read_table(path, ("iri", "synsets"))
    return {
        row["iri"]: wordnet.sense(row["synsets"])
        for _, row in rows
        if "|" not in row["synsets"] and row["synsets"][:1].isdigit()
    }


def _registries(scratch):
    """Two generated lists of people, with namesakes, slips, changed names and missing values."""
    chance = random.Random(0)

    def word():
        return "".join(
            chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in "abc"
        ).title()

    given, family, towns = ([word() for _ in range(size)] for size in (25, 60, 12))
    people = [
        {
            "name": f"{chance.choice(given)} {chance.choice(family)}",
            "passport": f"P{chance.randrange(10**7):07}",
            "email": f"{word().lower()}@example.org",
            "born": f"{chance.randrange(1940, 2000)}-{chance.randrange(1, 13):02}-1{number % 10}",
            "town": chance.choice(towns),
        }
        for number in range(450)
    ]

    def miscopied(person):
        first, last = person["name"].split()
        names = [f"{first[0]}. {last}", f"{first} {word()}", f"{first} {last[:-1]}", word(), ""]
        changes = {"name": chance.choice(names), "email": f"{word()}@example.com", "town": word()}
        rates = {"name": 0.4, "email": 0.15, "town": 0.15}
        return person | {key: new for key, new in changes.items() if chance.random() < rates[key]}

    for side, numbers in (("a", range(300)), ("b", range(150, 450))):
        lines = [f"@prefix : <https://example.org/{side}#> ."]
        for number in numbers:
            person = miscopied(people[number]) if side == "b" else people[number]
            kept = [key for key in person if key == "name" or chance.random() < 0.7]
            values = "".join(f'; :{key} "{person[key]}"' for key in kept if person[key])
            lines.append(f":{side}{number} a :Person {values} .")
        (scratch / f"registry-{side}.ttl").write_text("\n".join(lines), encoding="utf-8")
    cells = [Mapping(*(f"https://example.org/{s}#{s}{n}" for s in "ab")) for n in range(150, 300)]
    cells.append(Mapping(*(f"https://example.org/{side}#Person" for side in "ab")))
    return Task("registries", "generated", *(scratch / f"registry-{s}.ttl" for s in "ab"), cells)
