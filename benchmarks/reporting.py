"""How the benchmarks print: Markdown tables, ready for the docs, and a line for each target."""


def print_table(header, rows):
    print("\n| " + " | ".join(header) + " |")
    print("|---" + "|---:" * (len(header) - 1) + "|")
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print("| " + " | ".join(cells) + " |", flush=True)
    print()


def verdict(claim, figure, target, *, at_most=False):
    """Print whether a figure meets its target, and return that."""
    holds = figure <= target if at_most else figure >= target
    bound = "at most" if at_most else "at least"
    print(f"{'met' if holds else 'MISSED'}: {claim} {figure:.3f} ({bound} {target})", flush=True)
    return holds
