"""What all shared code knows of a genre: the protocol of a puzzle, its JSON, and how to find it by name."""
