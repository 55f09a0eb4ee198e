"""A similarity measure of your own, used by name.

From the command line:
    ontodisambig similarity actor singer --measure examples/own_measure.py:deep_path
"""

from ontodisambig.measures import Similarity


def deep_path(pairs):
    """Like `path`, but a link counts for less the deeper the two concepts meet."""
    return 1 / (1 + pairs.distance * 0.8**pairs.subsumer_depth)


if __name__ == "__main__":
    similarity = Similarity(measures=[deep_path])
    for first, second in [("actor", "singer"), ("actor", "carrot")]:
        print(f"{first} {second} {similarity.score(first, second, 'deep_path'):.3f}")
