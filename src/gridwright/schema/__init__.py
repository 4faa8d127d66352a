"""The way to write a genre: declare its fields and layers, and all else follows from them."""
