"""Times every command and its Python call as whole processes, beside an rdflib + NLTK script.

python -m benchmarks.speed DATA [senses] [commands] [syntaxes] [scaling] [folder]
"""

import argparse
import lzma
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from benchmarks.processes import Runner
from benchmarks.reporting import print_table, verdict

SPEED_UPS = {"small": 12, "medium": 8, "large": 10, "generated": 3}
MEMORY_SHARES = {"small": 1, "medium": 1, "large": 0.4, "generated": 1}
GENERATED_SIZES = (100, 3000, 40_000)
SYNTAXES = {
    "RDF/XML": "rdf",
    "OWL/XML": "owx",
    "Turtle": "ttl",
    "Functional": "ofn",
    "Manchester": "omn",
    "OBO": "obo",
    "JSON-LD": "jsonld",
    "N-Triples": "nt",
}
WORDS = {"small": "aardvark", "medium": "chair", "large": "break"}
CONCEPTS = {"small": "Paper", "medium": "NCI_C12407", "large": "GO_0008150"}
# NLTK imports these when it finds them, which would slow it beyond what a user of it alone sees.
BASELINE = (
    "-c",
    "import runpy, sys; sys.modules.update(scipy=None, sklearn=None, matplotlib=None);"
    "runpy.run_module('benchmarks.lesk_baseline', run_name='__main__')",
)


class Bench:
    def __init__(self, data, scratch):
        self.data, self.scratch, self.run = data, scratch, Runner(scratch)
        self.inputs = {
            "small": data / "matching/conference/ekaw.owl",
            "medium": data / "matching/anatomy/human.owl",
            "large": scratch / "go.rdf",
        }
        packed = data / "ontologies/large/go.rdf.xz"
        with lzma.open(packed) as source, self.inputs["large"].open("wb") as target:
            shutil.copyfileobj(source, target)
        self.run.once(
            "-c",
            "from pathlib import Path; from benchmarks.peers import write_nltk_data;"
            f"write_nltk_data(Path({str(scratch / 'nltk_data')!r}))",
        )
        self.run.once(*BASELINE, self.inputs["small"])  # compiles its bytecode
        self.senses_as = cache(self._senses_as)

    def _senses_as(self, path, name="json"):
        output = ("-o", self.scratch / "out", "--force")
        return self.run.command("senses", path, "--format", name, *output)

    def generated(self, size, ending="rdf", seed=0):
        path = self.scratch / f"generated-{size}-{seed}.{ending}"
        if not path.exists():
            self.run.once("-m", "benchmarks.generated", size, path, seed)
        return path

    def senses(self):
        rows, results = [], []
        for size, path in (self.inputs | {"generated": self.generated(40_000)}).items():
            theirs, ours = self.run.best(*BASELINE, path), self.senses_as(path)
            speed_up, share = theirs.seconds / ours.seconds, ours.megabytes / theirs.megabytes
            rows.append([f"`{path.name}`", theirs, ours, f"{speed_up:.1f}", f"{share:.2f}"])
            results.append(verdict(f"{size} speed-up", speed_up, SPEED_UPS[size]))
            results.append(verdict(f"{size} memory", share, MEMORY_SHARES[size], at_most=True))
        print_table(
            ["Input", "rdflib + NLTK", "ontodisambig", "times as fast", "memory share"], rows
        )
        return results

    def commands(self):
        columns = [self._commands_on(size, path) for size, path in self.inputs.items()]
        rows = [[f"`{name}`", *(column[name] for column in columns)] for name in columns[0]]
        print_table(["Command or call", *self.inputs], rows)
        results = [
            verdict("--help, seconds", self.run.command("--help").seconds, 0.1, at_most=True)
        ]
        for size, column in zip(self.inputs, columns, strict=True):
            for name in ("annotate", "review"):
                ratio = column[name].seconds / column["senses --format json"].seconds
                results.append(verdict(f"{size} {name} against senses", ratio, 1.5, at_most=True))
        return results

    def _commands_on(self, size, path):
        run, out = self.run, self.scratch / "out"
        pair = {
            "small": (path, path.with_name("edas.owl")),
            "medium": (path.with_name("mouse.owl"), path),
            "large": (self.generated(40_000), self.generated(40_000, seed=1)),
        }[size]
        words = self._word_pairs({"small": 1, "medium": 2000, "large": 100_000}[size])
        formats = ("json", "table", "tsv", "sssom", "ontolex")
        return {f"senses --format {name}": self.senses_as(path, name) for name in formats} | {
            "disambiguate()": run.python(f"disambiguate({str(path)!r})"),
            "explain": run.command("explain", path, CONCEPTS[size]),
            "disambiguate()[...].votes": run.python(
                f"disambiguate({str(path)!r})[{CONCEPTS[size]!r}].votes"
            ),
            "annotate": run.command("annotate", path, "-o", out, "--force"),
            "annotate()": run.python(f"annotate({str(path)!r}, {str(out)!r}, force=True)"),
            "review": run.command("review", path, "-o", out, "--force"),
            "review()": run.python(f"review({str(path)!r}, {str(out)!r}, force=True)"),
            "lookup": run.command("lookup", WORDS[size]),
            "match": run.command("match", *pair, "--format", "alignment"),
            "match()": run.python(f"match({str(pair[0])!r}, {str(pair[1])!r})"),
            "similarity --pairs": run.command("similarity", "--pairs", words, "--format", "tsv"),
            "similarities()": run.python(
                f"similarities([line.split() for line in open({str(words)!r})][1:])"
            ),
        }

    def _word_pairs(self, count):
        """Pair the words of SimLex with each other, so that a large table has no repeats."""
        lines = (self.data / "wordpairs/simlex-nouns.tsv").read_text().splitlines()[1:]
        words = sorted({word for line in lines for word in line.split("\t")[:2]})
        pairs = (divmod(at * 7919 % len(words) ** 2, len(words)) for at in range(1, count + 1))
        path = self.scratch / f"pairs-{count}.tsv"
        path.write_text("word1\tword2\n" + "".join(f"{words[a]}\t{words[b]}\n" for a, b in pairs))
        return path

    def syntaxes(self):
        rows = [["rdflib + NLTK, RDF/XML"]]
        rows[0] += [self.run.best(*BASELINE, self.generated(size)) for size in GENERATED_SIZES]
        for name, ending in SYNTAXES.items():
            paths = (self.generated(size, ending) for size in GENERATED_SIZES)
            rows.append([name, *map(self.senses_as, paths)])
        print_table(["`senses`", *(f"{size:,} classes" for size in GENERATED_SIZES)], rows)
        return []

    def scaling(self):
        small, large = (self.senses_as(self.generated(size)) for size in (40_000, 400_000))
        print_table(["Classes", "`senses`"], [["40,000", small], ["400,000", large]])
        return [
            verdict(f"ten times the classes, {unit}", b / a, 12, at_most=True)
            for unit, a, b in zip(small._fields, small, large, strict=True)
        ]

    def folder(self):
        folders = {"16 conference ontologies": self.data / "matching/conference"}
        folders["8 generated ones of 3,000 classes"] = many = self.scratch / "many"
        many.mkdir()
        for seed in range(8):
            shutil.copy(self.generated(3000, seed=seed), many)
        options = ("--format", "json", "-o", self.scratch / "folder", "--force")
        rows = [
            [
                name,
                *(
                    self.run.command("senses", path, *options, *jobs)
                    for jobs in (("--jobs", 1), ())
                ),
            ]
            for name, path in folders.items()
        ]
        print_table(["Folder", "`--jobs 1`", "all cores"], rows)
        return []


def main():
    parts = ("senses", "commands", "syntaxes", "scaling", "folder")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds matching/, ontologies/ and wordpairs/")
    parser.add_argument("parts", nargs="*", default=parts, help=f"any of {', '.join(parts)}")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.data, Path(scratch))
        results = [result for part in arguments.parts for result in getattr(bench, part)()]
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
