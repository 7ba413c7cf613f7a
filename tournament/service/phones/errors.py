"""The refusals that a phone must tell apart. Any other is of something malformed."""

from tournament.core.errors import DreidelError
from tournament.core.phrases import phrase


class UnknownCardError(DreidelError):
    def __init__(self) -> None:
        super().__init__(
            phrase("This card is not known, or has been replaced. Ask the desk for another.")
        )


class NotAllowedError(DreidelError):
    """It is not this card's to do."""


class LineUpChangedError(DreidelError):
    def __init__(self) -> None:
        super().__init__(
            phrase("The players at this table have changed. Check the names, and send again.")
        )


class TooManyError(DreidelError):
    def __init__(self) -> None:
        super().__init__(phrase("Too much has been sent with this card. Please go to the desk."))
