"""Data flows one way through the packages, and each name stands for one thing."""

import ast
from collections import defaultdict
from pathlib import Path

import networkx

PACKAGE = Path(__file__).parents[1] / "ontodisambig"
# Each may import only from those before it. The package itself offers `__version__` to all.
ORDER = """errors _util wordnet ontology sssom names measures pins voting format_catalog results
pipeline formats annotation review alignments matching evaluation cli __main__""".split()


def module_name(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


TREES = {module_name(path): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def imported_by(tree):
    """Yield the package's modules that are imported anywhere, in functions and for types too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for root, _, name in (each.partition(".") for each in names):
            if root == PACKAGE.name and name != "__version__":
                yield name if name in TREES else name.rpartition(".")[0] or "__init__"


IMPORTS = {(name, other) for name, tree in TREES.items() for other in imported_by(tree)}


def test_imports_are_found_in_all_their_forms():
    source = """
import ontodisambig.errors, numpy
from ontodisambig import cli, match
def later():
    from ontodisambig.wordnet import Sense, schema
"""
    found = set(imported_by(ast.parse(source)))
    assert found == {"errors", "cli", "__init__", "wordnet", "wordnet.schema"}


def test_every_package_has_its_place():
    assert {name.partition(".")[0] for name in TREES} == {*ORDER, "__init__"}


def test_a_package_imports_only_from_those_before_it():
    def place(name):
        return [*ORDER, "__init__"].index(name.partition(".")[0])

    assert sorted(pair for pair in IMPORTS if place(pair[0]) < place(pair[1])) == []


def test_no_modules_import_each_other():
    groups = networkx.strongly_connected_components(networkx.DiGraph(sorted(IMPORTS)))
    assert sorted(sorted(group) for group in groups if len(group) > 1) == []


def test_only_these_modules_import_by_name():
    """Such imports escape the tests above, so each is listed with what it reaches."""
    assert {name for name, tree in TREES.items() if "'import_module'" in ast.dump(tree)} == {
        "__init__",  # the public names
        "annotation.annotator",  # gzip, lzma and bz2
        "cli",  # its own commands
        "format_catalog",  # formats, for Result.write: the one import against the order
        "ontology.opening",  # gzip, lzma and bz2
        "ontology.syntaxes",  # its own readers
    }


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for name, tree in sorted(TREES.items()):
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
