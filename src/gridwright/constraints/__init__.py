"""The kinds of constraint, one to a file, each with its check and its encoding."""
