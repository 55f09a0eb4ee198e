"""Build hook: compiles WordNet into the source tree, so that wheel and checkout both have it."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileWordNet(BuildHookInterface):  # type: ignore[type-arg]
    """Runs before a wheel is built, editable or not."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from ontodisambig.wordnet.compiler.index import compile_index

        compile_index()
        build_data["artifacts"].append("/ontodisambig/wordnet/data/")
