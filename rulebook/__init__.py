"""The games' rules, in plain Python: no Django, and no I/O beyond the files in `data`."""
