#!/usr/bin/env python
"""Django's command line, for development."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dangerlevel.settings")
    execute_from_command_line()
