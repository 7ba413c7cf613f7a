"""The standings as a page to print from a browser, for machines that cannot run Typst."""

from html import escape

from tournament.printing.data import Data
from tournament.views.standings import Figure

_STYLE = """
body { font: 12pt Georgia, serif; max-width: 50em; margin: 2em auto; }
section + section { break-before: page; }
h1, h2, th { color: #16357a; }
h1 { border-bottom: 3px double #b8860b; }
table { border-collapse: collapse; width: 100%; }
th, td { border-bottom: 1px solid #bbb; padding: 0.3em 0.5em; text-align: start; }
td { overflow-wrap: anywhere; }
tr { break-inside: avoid; }
tr.cut td { border-bottom: 3px dashed #16357a; }
svg { height: 0.8em; margin-inline-end: 0.3em; fill: #b8860b; }
"""
_CROWN = (
    '<svg viewBox="0 0 12 9" role="img" aria-label="{label}">'
    '<path d="M1 9 0 1l3.5 3L6 0l2.5 4L12 1l-1 8z"/></svg>'
)


def standings_page(document: Data) -> bytes:
    sections = "".join(_section(document, sheet) for sheet in document["sheets"])
    code, direction = (
        document["language"]["code"].replace("_", "-"),
        document["language"]["direction"],
    )
    return (
        f'<!doctype html><html lang="{escape(code)}" dir="{direction}"><meta charset="utf-8">'
        f"<title>{escape(document['event'])}: {escape(document['title'])}</title>"
        f"<style>@page {{ size: {document['paper']}; }}{_STYLE}</style>{sections}</html>"
    ).encode()


def _section(document: Data, sheet: Data) -> str:
    context = " · ".join(map(_isolated, [document["event"], *sheet["context"]]))
    words, banner = sheet["words"], ""
    crown = _CROWN.format(label=escape(words["crown"]))
    if champion := sheet["champion"]:
        banner = f"<h2>{escape(champion['title'])}: {_person(champion['person'], crown)}</h2>"
        banner += f"<p>{escape(champion['story'])}</p>"
    names = [words["place"], words["name"], *sheet["columns"], ""]
    header = "".join(f"<th>{escape(name)}</th>" for name in names)
    rows = "".join(
        _row(row, crown, cut=n == sheet["cut"]) for n, row in enumerate(sheet["rows"], start=1)
    )
    key = f"<p>{escape(sheet['key'])}</p>" if sheet["key"] else ""
    return (
        f"<section><h1>{escape(sheet['title'])}</h1><p>{context}</p>{banner}"
        f"<table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>"
        f"{key}<p><small>{escape(document['printed'])}</small></p></section>"
    )


def _row(row: Data, crown: str, *, cut: bool) -> str:
    name = _person(row["person"], crown) + (f" · {_isolated(row['class'])}" if row["class"] else "")
    figures = (escape(Figure(**score).starred) for score in row["scores"])
    scores = (
        f"<b>{figure}</b>" if decided else figure
        for figure, decided in zip(figures, row["decided"], strict=True)
    )
    remark = escape(", ".join(row["remarks"]))
    cells = "".join(f"<td>{cell}</td>" for cell in [row["place"], name, *scores, remark])
    return f'<tr class="cut">{cells}</tr>\n' if cut else f"<tr>{cells}</tr>\n"


def _person(person: Data, crown: str) -> str:
    name = (crown if person["crown"] else "") + _isolated(person["name"])
    members = ", ".join(map(_isolated, person["members"]))
    return f"{name}<br><small>{members}</small>" if members else name


def _isolated(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"
