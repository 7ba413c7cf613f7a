"""What in a cell is no part of a name: bullets, pictures, contact details and codes."""

import re
import unicodedata

_SENT_BY = r"\[?\d{1,4}[/.:-]\d[^\]\n]{3,25}(?:\]|\s-)\s[^:\n]{1,40}:\s"
_MARKER = re.compile(
    rf"""(?:{_SENT_BY})?                       # How a chat program starts a copied message.
    (?: [(\#]?(?P<number>\d{{1,5}}) (?: \ ?[.):\-–\ufe0f\u20e3]+(?!\d) | \ (?=[^\W\d]) )
      | [-–—•·●○◦▪■□☐➢►→>\uf0b7]+ | \*(?!.*\*) | \[[ xX]?\] | [a-zא-ת]\)
      | (?<=:\s)                               # A copied message needs no bullet.
    )\ *""",
    re.VERBOSE,
)
# An e-mail address, or the digits of a phone number, an ID or a date.
PRIVATE = re.compile(
    r"<?[\w.+'-]{1,64}@[\w.-]{1,64}\.\w+>?|(?:\+|\((?=\d{3}\) ?\d))?\d(?:\)?[ ./-]?\d){5,}"
)
EMAIL = re.compile(r"[^\s@]@[^\s@]+\.\w")
CROSS = re.compile("[❌✗✘✖🚫]")


def split_marker(line: str) -> tuple[str, str]:
    """The line's number, or a dash for any bullet, or nothing; and the rest of the line."""
    found = _MARKER.match(line)
    return (found["number"] or "-", line[found.end() :]) if found else ("", line)


def without_symbols(text: str) -> str:
    """Less emoji, and the stars and underscores that make chat text bold or slanted."""
    if not text.isascii():
        text = "".join(
            letter
            for letter in text
            if unicodedata.category(letter) not in ("So", "Sk", "Me", "Co", "Cn")
            and letter != "\ufe0f"
        )
    return text.strip(" *_\u200d")


def is_account_code(family: str) -> bool:
    """Whether a family's label is really an e-mail, a phone or an account number."""
    return "@" in family or bool(re.search(r"\d{3}", family)) or not any(map(str.isalpha, family))
