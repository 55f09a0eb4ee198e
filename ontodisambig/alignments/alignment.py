"""The mappings that `match` and the readers return, which can save themselves."""

import os

from ontodisambig._util.files import Output, PathLike
from ontodisambig.alignments.model import MappingSet
from ontodisambig.alignments.writers import WRITERS


class Alignment(MappingSet):
    """Iterate over it for the mappings. `source` and `target` are the ontologies' IRIs."""

    def write(self, path: PathLike, *, force: bool = False) -> None:
        """Save as SSSOM if the name ends in `.tsv`, and otherwise in the Alignment format.

        Without `force`, raises `OverwriteError` rather than lose what the file holds.
        """
        write = WRITERS["sssom" if os.fspath(path).lower().endswith(".tsv") else "alignment"]
        Output(path, force=force).write(write(self))
