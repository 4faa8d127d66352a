"""Type: which font has a letter, how a line is shaped, and how glyphs go into a PDF or a PNG."""
