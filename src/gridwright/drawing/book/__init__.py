"""Books to print: from a handout of loose pages to a bound volume."""
