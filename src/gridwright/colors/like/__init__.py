"""Rules under which a grid shows a picture from afar: the picture sets the weights of small blocks."""
