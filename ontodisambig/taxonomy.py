"""Is-a hierarchies: ancestors, depths and information content."""

import numpy as np

from ontodisambig.arrays import Floats, Ints, Ragged, first_of_each, pair_keys


def ancestor_closure(parents: Ragged, max_steps: int | None = None) -> tuple[Ragged, Ints]:
    """List each node and its ancestors, nearest first, with the fewest steps up to each.

    >>> ancestors, steps = ancestor_closure(Ragged.from_rows([[], [0], [1]]))
    >>> ancestors[2], steps[-3:].tolist()
    ([2, 1, 0], [0, 1, 2])
    """
    rows = reached = np.arange(len(parents), dtype=np.int32)
    levels = [(rows, reached)]
    seen = pair_keys(rows, reached)
    while len(rows) and (max_steps is None or len(levels) <= max_steps):
        owners, reached = parents.take(reached)
        rows = rows[owners]
        keys = pair_keys(rows, reached)
        distinct = first_of_each(keys)
        places = np.searchsorted(seen, keys[distinct])
        unseen = seen[np.minimum(places, len(seen) - 1)] != keys[distinct]
        new = distinct[unseen]
        seen = np.insert(seen, places[unseen], keys[new])
        rows, reached = rows[new], reached[new]
        levels.append((rows, reached))
    rows, reached = (np.concatenate(column) for column in zip(*levels, strict=True))
    steps = np.repeat(np.arange(len(levels), dtype=np.int32), [len(row) for row, _ in levels])
    order = Ragged.from_pairs(rows, np.arange(len(rows)), len(parents))
    return Ragged(order.bounds, reached[order.values]), steps[order.values]


def information_content(counts: Floats | Ints, total: Floats | Ints | float) -> Floats:
    """Return -ln(count / total), where a node's count includes its descendants'.

    A node that was never seen gets 0, so that it is no evidence of similarity.
    """
    return np.log(np.divide(total, counts, out=np.ones(len(counts)), where=counts > 0))
