"""Pictures for answers to reveal, from an icon set."""
