"""The `dangerlevel` command."""

import argparse
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from rulebook.errors import RuleError


class CommandError(Exception):
    """Ends the command with one clear line."""


def main() -> None:
    parser = _parser()
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in {"-h", "--help", "--version"}):
        words = ["serve", *words]
    options = vars(parser.parse_args(words))
    # Imported late, so that `--help` and `bestiary` do not wait for Django.
    command = import_module(f"dangerlevel.commands.{options.pop('command')}")
    try:
        command.run(**options)
    except Exception as error:
        from django.core.exceptions import ImproperlyConfigured

        from dangerlevel.outages import in_one_line

        line = in_one_line(error)
        if not line and not isinstance(
            error, CommandError | RuleError | OSError | ImproperlyConfigured
        ):
            raise
        sys.exit(f"dangerlevel: {line or error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("dangerlevel", description="A GM's screen for DragonQuest.")
    parser.add_argument("--version", action="version", version=version("danger-level"))
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="run the app (the default)")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    serve.add_argument("--port", type=_port, default=8000)
    serve.add_argument("--lan", action="store_true", help="let phones on this network connect")
    serve.add_argument("--no-browser", dest="browser", action="store_false", help="do not open one")

    account = commands.add_parser("account", help="create an account, or reset its password")
    account.add_argument("name")

    demo = commands.add_parser("demo", help="give an account the demo campaign")
    demo.add_argument("name")
    demo.add_argument("--large", action="store_true", help="pad it to the size of years of play")

    commands.add_parser("bestiary", help="print the built-in species as CSV")

    preview = commands.add_parser("preview", help="print what importing a file would make, as JSON")
    preview.add_argument("file", type=Path)

    export = commands.add_parser("export", help="save one campaign as an archive")
    export.add_argument("campaign", help="its name")
    export.add_argument("file", type=Path)
    export.add_argument("--account", help="its owner, if two have a campaign of that name")

    bring_in = commands.add_parser("import", help="give an account the campaign in an archive")
    bring_in.add_argument("file", type=Path)
    bring_in.add_argument("--account", required=True)
    bring_in.set_defaults(command="import_")

    backup = commands.add_parser("backup", help="back up the whole installation")
    backup.add_argument("file", type=Path, nargs="?", help="by default, in the data folder")

    restore = commands.add_parser("restore", help="replace the whole installation with a backup")
    restore.add_argument("file", type=Path)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
