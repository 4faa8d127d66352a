"""Finds puzzles in pictures, and reads each field that a genre declares."""
