"""One module for each `dangerlevel` command."""
