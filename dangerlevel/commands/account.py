"""`dangerlevel account NAME`: create an account, or reset its password."""

import sys
from getpass import getpass

from django.core.exceptions import ValidationError

from dangerlevel.cli import CommandError
from dangerlevel.commands.installation import open_installation


def run(*, name: str) -> None:
    open_installation()

    from axes.utils import reset
    from django.contrib.auth.models import User
    from django.contrib.auth.password_validation import validate_password

    from dangerlevel.accounts import find_account

    account = find_account(name) or User(username=name)
    is_new = account.pk is None
    password = _ask_for_password()
    try:
        validate_password(password, account)
        account.set_password(password)
        account.full_clean()
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    account.save()
    reset(username=account.username)
    print(f"Created the account {account}." if is_new else f"Reset the password of {account}.")


def _ask_for_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("Password: ")
    if getpass("Again: ") != password:
        raise CommandError("the two passwords differ, so nothing was changed.")
    return password
