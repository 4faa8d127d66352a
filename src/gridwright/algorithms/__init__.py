"""Textbook algorithms on graphs and sets, which know nothing of puzzles."""
