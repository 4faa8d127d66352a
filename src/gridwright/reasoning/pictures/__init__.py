"""What the rules make of a picture: its genre, and the clues that are unclear."""
