"""Finding puzzles, choosing a book of them, and proving it. See docs/puzzles.md."""
