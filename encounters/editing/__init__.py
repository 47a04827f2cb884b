"""Reading the grids in which a GM types tables."""
