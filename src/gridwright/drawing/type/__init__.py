"""Type: which font has a letter, how a line is shaped, and how fonts go into a PDF."""
