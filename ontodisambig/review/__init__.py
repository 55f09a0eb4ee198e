"""One self-contained page on which a person checks the senses and corrects them."""

from ontodisambig.review.reviewer import review

__all__ = ["review"]
