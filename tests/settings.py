"""The real settings, over a scratch data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["DANGERLEVEL_DATA_DIR"] = tempfile.mkdtemp(prefix="dangerlevel-tests-")
os.environ.pop("DANGERLEVEL_URL", None)
atexit.register(shutil.rmtree, os.environ["DANGERLEVEL_DATA_DIR"], ignore_errors=True)

from dangerlevel.settings import *  # noqa: E402, F403
from dangerlevel.settings import STORAGES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
