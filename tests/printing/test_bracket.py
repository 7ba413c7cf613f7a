import pytest

from tests import evening
from tournament.core.errors import DreidelError
from tournament.core.scoring import Result
from tournament.printing.output.spreadsheets import standings_rows
from tournament.service.files.paper import Order
from tournament.service.play import finishing, results, rounds


def test_the_draw_follows_the_public_names(file, pages):
    evening.begin(file, 11, format="bracket", heats=0, public_names="short")
    (before,) = pages(file.event(), Order("bracket"))
    evening.play_out(file)
    (after,) = pages(file.event(), Order("bracket"))
    assert "Provisional" in before
    assert "Provisional" not in after
    assert "Champion Miriam A." in after
    assert "Adler" not in before + after


@pytest.mark.parametrize(("field", "count"), [(2, 1), (64, 1), (65, 5)])
def test_a_page_holds_up_to_sixty_four(file, pages, field, count):
    names = [f"Child{n}x" for n in range(field)]
    evening.begin(file, names, format="bracket", heats=0)
    printed = pages(file.event(), Order("bracket"))
    assert len(printed) == count
    assert all(name in "".join(printed) for name in names)


@pytest.mark.parametrize(
    ("field", "format_", "why"), [(4, "rounds", "no bracket"), (1, "bracket", "needs two")]
)
def test_there_may_be_nothing_to_draw(file, pages, field, format_, why):
    evening.begin(file, field, format=format_, heats=0)
    with pytest.raises(DreidelError, match=why):
        pages(file.event(), Order("bracket"))


def test_the_pack_for_matches_has_no_pot_and_no_lots(file, pages):
    evening.begin(file, 6, format="bracket", heats=0, best_of=3)
    rounds.seat(file)
    cover, *rest = pages(file.event(), Order("pack"))
    assert "first to win 2 games of 3" in cover
    assert not any(untrue in cover for untrue in ("draw lots", "knock-outs", "spare"))
    assert any("The bracket" in page for page in rest)
    assert any("With a bye to the next round" in page for page in rest)
    assert any("How to play" in page and "2 games of 3" in page for page in rest)
    sheets = [page for page in rest if "Score sheet" in page]
    assert len(sheets) == 5 + 1
    assert all("Games won" in page and "pot" not in page and "spare" not in page for page in sheets)


def test_heats_keep_their_own_sheets_and_lead_to_a_blank_bracket(file, pages):
    evening.begin(file, 8, format="bracket", heats=1, qualifiers=4, best_of=3)
    printed = pages(file.event(), Order("pack"))
    assert "Write their names on the bracket" in printed[0]
    assert any("Heat 1" in page and "Left in the pot" in page for page in printed)
    assert any("place that they took" in page and "Adler" not in page for page in printed)


def test_games_won_are_not_taken_for_seconds(file, pages):
    evening.begin(file, 2, format="bracket", heats=0, best_of=3, scoring="seconds")
    rounds.seat(file)
    results.record(file, evening.table_of(file, 1).table, Result((2, 1)))
    finishing.finish(file)
    assert not any("seconds" in page for page in pages(file.event(), Order("certificates")))
    header, *rows = standings_rows([evening.division(file)])
    assert [row[header.index("Final")] for row in rows] == [2, 1]
