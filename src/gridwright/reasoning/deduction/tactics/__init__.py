"""The tactics of each kind of constraint, with their sentences. Each file has `place`, given a `Stock`."""
