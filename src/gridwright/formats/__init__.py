"""The forms in which other programs and players trade puzzles, composed from a genre's fields."""
