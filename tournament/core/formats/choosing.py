"""Settings as a format takes them: which apply, its defaults, and what it refuses."""

from collections.abc import Mapping

from tournament.core.errors import DreidelError
from tournament.core.formats import FORMATS, Format, format_named
from tournament.core.model.settings import SETTINGS, Settings, Value, parse_settings
from tournament.core.words import listed


def format_chosen(chosen: Mapping[str, object]) -> type[Format]:
    return format_named(str(chosen.get("format", Settings.format)))


def applies(key: str, format_: type[Format]) -> bool:
    return key in format_.own_settings or not _users(key)


def resolved(chosen: Mapping[str, object]) -> Settings:
    """With the format's defaults, and without what was chosen for some other format."""
    format_, values = format_chosen(chosen), parse_settings(chosen)
    used = {key: value for key, value in values.items() if applies(key, format_)}
    return Settings.resolve({**format_.defaults, **used})


def checked(inherited: Mapping[str, object], changes: Mapping[str, Value]) -> Settings:
    """The settings after a change, fit to be played at full tables."""
    settings = suited(inherited, changes)
    settings.check_cap(settings.table_size)
    return settings


def suited(inherited: Mapping[str, object], changes: Mapping[str, Value]) -> Settings:
    """The settings after a change. Only the change is held to what the format uses."""
    settings = resolved({**inherited, **changes})
    format_ = format_named(settings.format)
    for key, value in changes.items():
        if not applies(key, format_) and value != getattr(settings, key):
            users = listed(f"“{user.title}” (format={user.key})" for user in _users(key))
            raise DreidelError(
                f"“{SETTINGS[key].label}” ({key}) has no meaning in “{format_.title}”: "
                f"it is only for {users}. Leave it out, or change the format.",
                field=key,
            )
    for key, reason in format_.objections(settings).items():
        raise DreidelError(reason, field=key)
    return settings


def _users(key: str) -> list[type[Format]]:
    return [format_ for format_ in FORMATS if key in format_.own_settings]
