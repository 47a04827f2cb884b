"""Settings. The environment variables that they read are listed in docs/running.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from dangerlevel.data_folder import data_folder, secret_key
from dangerlevel.outages import without_needless_traceback

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and docs inside the package; a checkout, beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = data_folder()

DEBUG = os.environ.get("DANGERLEVEL_DEBUG") == "1"
SECRET_KEY = secret_key(DATA_DIR)

# The address that other devices use, if they can reach this server at all.
PUBLIC_URL = os.environ.get("DANGERLEVEL_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public.hostname:
    ALLOWED_HOSTS.append(f"[{_public.hostname}]" if ":" in _public.hostname else _public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"

# Only a proxy's word tells HTTPS from HTTP, so without one a redirect would never end.
TRUSTED_PROXY = os.environ.get("DANGERLEVEL_PROXY", "")
if TRUSTED_PROXY and _public.scheme == "https":
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining the browsers' preload list takes months to undo, so it is for a domain's owner to ask.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "campaign",
    "bestiary",
    "encounters",
    "play",
    "journal",
    "keeping",
]
MIDDLEWARE = [
    # First, so that redirects and static files carry the policy too.
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "dangerlevel.middleware.SignInRequiredMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "dangerlevel.urls"
WSGI_APPLICATION = "dangerlevel.wsgi.application"

if os.environ.get("DATABASE_URL"):
    try:
        _postgres = dj_database_url.config(conn_max_age=None, conn_health_checks=True)
    except ValueError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL must read postgres://user:password@host/name, with any symbols in the "
            "password percent-encoded."
        ) from error
    # Left alone, the driver waits minutes for a host that is down.
    _postgres["OPTIONS"] = {"connect_timeout": 5} | (_postgres.get("OPTIONS") or {})
    DATABASES = {"default": _postgres}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": str(DATA_DIR / "dangerlevel.sqlite3"),
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # FULL: what the screen has shown survives a power cut.
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
# Only the party's pages, by revision, so that each process can keep its own.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {"environment": "dangerlevel.templating.environment"},
    }
]
DATA_UPLOAD_MAX_MEMORY_SIZE = 21 * 2**20  # a paste to import, at its largest
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # a table's grid, at its largest
FORM_RENDERER = "django.forms.renderers.Jinja2"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"},
}

LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = int(timedelta(days=7).total_seconds())  # an invitation's life
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True

# Cookies ignore the port, so other apps on this machine would overwrite Django's default names.
SESSION_COOKIE_NAME = "dangerlevel_session"
CSRF_COOKIE_NAME = "dangerlevel_csrf"
SESSION_ENGINE = "dangerlevel.sessions"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
CSRF_FAILURE_VIEW = "dangerlevel.errors.forgery"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = "en-gb"
USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {
        "console": {"class": "logging.StreamHandler", "filters": [without_needless_traceback]}
    },
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
