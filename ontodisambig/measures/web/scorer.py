"""Scoring pairs of words by the web measures."""

from collections.abc import Callable, Sequence

import numpy as np

from ontodisambig.errors import Error, InexactCountError, MeasureError, UnknownWordError
from ontodisambig.measures.pairs import Scores, TermPair
from ontodisambig.measures.web.corpus import Corpus
from ontodisambig.measures.web.evidence import WEB_MEASURES, EvidenceGatherer
from ontodisambig.measures.web.model import GLOSS_MODEL, SvmModel
from ontodisambig.measures.web.search import Search, conjunction


class WebSimilarity:
    """Scores words by what `search` finds, or by WordNet's glosses when it is left out.

    A joint count of `threshold` or less counts as an accident.
    """

    def __init__(
        self,
        search: Search | None = None,
        model: SvmModel | None = None,
        threshold: int | None = None,
    ) -> None:
        self._search = search or Corpus.of_glosses()
        self._model = model or (None if search else SvmModel.load(GLOSS_MODEL))
        self._threshold = threshold

    def score(self, first: str, second: str, measure: str | None = None) -> float:
        """Return the similarity of two words."""
        return self.scores([(first, second)], measure).value(0)

    def scores(self, pairs: Sequence[TermPair], measure: str | None = None) -> Scores:
        """Score each pair. The default measure is `svm` if there is a model, else `webpmi`."""
        name = (measure or ("svm" if self._model else "webpmi")).lower()
        function = self._function(name)
        values = np.full(len(pairs), np.nan)
        problems: dict[int, Error] = {}
        for number, pair in enumerate(pairs):
            try:
                values[number] = function(*pair)
            except (UnknownWordError, InexactCountError) as error:
                problems[number] = error
        return Scores(pairs, name, values, problems)

    def _function(self, name: str) -> Callable[[str, str], float]:
        if name not in WEB_MEASURES:
            choices = ", ".join(WEB_MEASURES)
            raise MeasureError(f"{name!r} is not a measure on a corpus; choose one of {choices}")
        if name != "svm":
            counter = EvidenceGatherer(self._search, self._threshold)
            return lambda first, second: counter.cooccurrence(first, second)[name]
        if (model := self._model) is None:
            raise MeasureError(
                f"svm needs a model trained on {self._search.name}; "
                "make one with `ontodisambig corpus train` and give it with --model"
            )
        if self._threshold not in (None, model.threshold):
            raise MeasureError(
                f"the model was trained with the threshold {model.threshold}; use that one"
            )
        gatherer = EvidenceGatherer(self._search, model.threshold)

        def probability(first: str, second: str) -> float:
            evidence = gatherer.evidence(first, second)
            # A word forms no pattern with itself.
            return 1.0 if conjunction(first) == conjunction(second) else model.probability(evidence)

        return probability
