"""The one error type that front ends show to people."""


class DreidelError(Exception):
    """A refusal: `message` gives the cause and the remedy, and nothing has changed.

    `field` names the input at fault, so that a form can show the message beside it.
    """

    def __init__(self, message: str, *, title: str = "Not done", field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.title = title
        self.field = field
