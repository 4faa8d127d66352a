"""A puzzle as data, from which a page draws it and plays it without knowing its genre."""
