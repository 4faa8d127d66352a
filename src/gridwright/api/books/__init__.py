"""From a plan to a book: reading the plan, getting its puzzles, and putting them in order."""
