"""`dangerlevel demo NAME`: give an account the demo campaign."""

from dangerlevel.cli import CommandError
from dangerlevel.commands.installation import open_installation


def run(*, name: str, large: bool) -> None:
    open_installation()

    from dangerlevel.accounts import find_account
    from dangerlevel.demo.large import make_large_demo
    from dangerlevel.demo.salt_road import make_demo

    account = find_account(name)
    if account is None:
        raise CommandError(
            f"there is no account called {name}. Make it with: dangerlevel account {name}"
        )
    campaign = make_large_demo(account) if large else make_demo(account)
    print(f"Gave {account} the campaign {campaign}. Its play screen is at:")
    print(campaign.get_absolute_url())
