"""`python -m dangerlevel`."""

from dangerlevel.cli import main

main()
