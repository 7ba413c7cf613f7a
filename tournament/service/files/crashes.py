"""The log of unexpected errors."""

import traceback

from tournament.service.tournament_file import data_folder, utc_now


def report_crash(error: BaseException) -> str:
    """Write an unexpected error to the log, and say so in words for the user."""
    log = data_folder() / "errors.log"
    # The error's own text may quote a row of someone's list, so only its type and place are kept.
    frames = "".join(traceback.format_tb(error.__traceback__))
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8") as file:
            file.write(f"{utc_now():%Y-%m-%d %H:%M:%S} UTC {type(error).__name__}\n{frames}\n")
        where = f"The details are in {log.resolve()}"
    except OSError:
        where = f"It was a {type(error).__name__}, and could not be written to {log}"
    return f"Something unexpected went wrong. Everything shown as done is saved. {where}"
