"""The WSGI application, with its static files collected into the data folder."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.signals import request_started
from django.utils.module_loading import import_string

from dangerlevel.data_folder import taking_turns
from dangerlevel.memory import keep_memory_small

UNUSED_HTMX_BUILDS = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]

keep_memory_small()
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dangerlevel.settings")
django.setup(set_prefix=False)
with taking_turns():
    # WhiteNoise lists the files as the handler is made, so they must be there first.
    call_command(
        "collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED_HTMX_BUILDS
    )
    application = WSGIHandler()

# Only a server keeps house, and not a command or a test.
request_started.connect(import_string("keeping.daily.on_request"))
