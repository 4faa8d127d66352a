"""The typed form of a genre, as it follows from the fields that the genre declares."""
