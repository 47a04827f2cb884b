"""The one error that the rules raise."""


class RuleError(ValueError):
    """Something the rules cannot accept. Its message is written for the GM."""
