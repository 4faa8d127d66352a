"""`draw`: from what was asked for, through a drawing of each grid, to one file."""
