"""Charts to build a color grid from."""
