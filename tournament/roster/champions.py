"""Past champions, pasted as lines of a year and a name."""


def read_champions(text: str) -> list[tuple[str, str]]:
    parts = (line.strip().partition(" ") for line in text.splitlines() if line.strip())
    return [(year, name) for year, _, name in parts]
