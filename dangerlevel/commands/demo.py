"""`dangerlevel demo NAME`: give an account the demo campaign."""

from dangerlevel.commands.installation import account_called, open_installation


def run(*, name: str, large: bool) -> None:
    open_installation()

    from dangerlevel.demo.large import make_large_demo
    from dangerlevel.demo.salt_road import make_demo

    account = account_called(name)
    campaign = make_large_demo(account) if large else make_demo(account)
    print(f"Gave {account} the campaign {campaign}. Its play screen is at:")
    print(campaign.get_absolute_url())
