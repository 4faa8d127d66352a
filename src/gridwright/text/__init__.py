"""The spelling of typed tables and of compact codes. Nothing here knows a puzzle."""
