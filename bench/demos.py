"""The two campaigns that everything is measured in."""

import sys

from bench.gm import Gm
from bench.installation import Installation

ACCOUNT = "gm"
DEMOS = {"demo": ["demo", ACCOUNT], "demo --large": ["demo", ACCOUNT, "--large"]}


def serve_demos(installation: Installation) -> list[Gm]:
    """A GM in each, signed in."""
    installation.run("account", ACCOUNT).check_returncode()
    paths = [installation.run(*words).stdout.splitlines()[-1] for words in DEMOS.values()]
    installation.serve(command=[sys.executable, "-m", "bench.server"])
    gms = [Gm(installation.port, path) for path in paths]
    for gm in gms:
        gm.sign_in(ACCOUNT, installation.password)
    return gms
