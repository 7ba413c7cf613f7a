"""The prize-giver's script, and the report that tells the same story in public."""

import pytest

from tests import evening
from tests.languages.made_up import LONG, english_in
from tests.open_play import three_nights
from tests.printing.events import HOLDER, add_teams, finish, pupils, split_by_grade, staged
from tournament import DreidelError
from tournament.printing.documents import compose
from tournament.printing.orders import Order
from tournament.service.files import reports
from tournament.service.people import payments
from tournament.service.play import finishing, last_standing, rounds
from tournament.views.report import report

SCRIPT = Order("prize-giving")


def called(event):
    """What is said for each place, in order."""
    (sheet,), _ = compose(event, SCRIPT)
    calls = (call for step in sheet["steps"] for call in (*step["calls"], step["champion"]))
    return [(call["words"], call["name"], call["prize"]) for call in calls if call]


def fund_raiser(file, **chosen):
    money = {"entry_fee": "10", "charity": "the Food Bank", "charity_share": 50, "prizes": "75,25"}
    evening.begin(file, 4, **money, **chosen)
    for entrant in file.event().entrants:
        payments.pay(file, entrant, "10")


def test_a_fund_raiser_from_the_last_place_to_the_champion(file, pages):
    fund_raiser(file, heats=0, public_names="short")
    evening.play_out(file, {1: 4, 2: 20, 3: 10, 4: 6})
    assert called(file.event()) == [
        ("In 4th place:", "Miriam Adler", None),
        ("In 3rd place:", "Ari Adler", None),
        ("In 2nd place:", "Talia Adler", "Prize: $5"),
        ("And the champion is…", "Noam Adler", "Prize: $15"),
    ]
    (page,) = pages(file.event(), SCRIPT)
    assert page.index("$20 for the Food Bank") < page.index("Talia") < page.index("Noam")
    assert report(file.event()).text == (
        "Dreidel Night took place on 6 December 2026. 4 players took part. "
        "The champion is Noam A. Nobody has held this title before. "
        "Also in the final: Talia A., Ari A. and Miriam A. "
        "Together we raised $20 for the Food Bank. Thank you to all who played and helped!"
    )


def test_with_no_final_second_and_third_are_named(file):
    evening.begin(file, 5, format="last-standing")
    rounds.seat(file)
    for number in (5, 4, 3, 2):
        last_standing.out(file, [evening.entrant(file, number)])
    finishing.finish(file)
    assert [name for _, name, _ in called(file.event())] == evening.NAMES[2::-1]
    text = report(file.event()).text
    assert "5 players took part" in text
    assert "Close behind: Noam Adler and Talia Adler." in text


def test_open_play_tells_its_days(file, pages):
    evening.begin(file, 5, format="open", qualifiers=1)
    three_nights(file)
    finishing.finish(file)
    assert "ran from 4 December 2026 to 6 December 2026" in report(file.event()).text
    (page,) = pages(file.event(), SCRIPT)
    assert "Night 1: Miriam Adler" in page


def test_a_bracket_names_the_other_finalist(file):
    evening.begin(file, 4, format="bracket", heats=0)
    evening.play_out(file)
    (title,) = report(file.event()).titles
    (second,) = (e.label for e in file.event().entrants if e.place == 2)
    assert title.finalists == [second]
    assert [name for _, name, _ in called(file.event())] == [second, title.champion]


def test_the_longest_spin_is_of_any_round(file):
    evening.begin(file, 3, scoring="seconds", heats=1, qualifiers=2)
    evening.play_round(file, {1: 1200, 2: 3150, 3: 900})
    evening.play_out(file, {1: 2000, 2: 1000})
    text = report(file.event()).text
    assert "The champion is Miriam Adler." in text
    assert "The longest spin lasted 31.50 seconds." in text


@pytest.mark.parametrize("style", ["short", "number"])
def test_the_report_keeps_surnames_out(style):
    with staged([], team_size=2, heats=0, public_names=style) as work:
        add_teams(work, Adlers=[HOLDER, "Dov Adler"], Latkes=["Ann Roth", "Ben Roth"])
        told = report(finish(work))
    assert "4 players took part. There were 2 teams. The winning team is" in told.text
    hidden = ["Adler", "Roth", *(["Miriam", "Ann", "Latkes"] if style == "number" else [])]
    assert [name for name in hidden if name in str(told)] == []


@pytest.mark.usefixtures("made_up_languages")
def test_a_school_of_two_divisions_fits_a_page_in_any_language(pages):
    school = pupils(16, class_size=4)
    with staged(school, heats=1, heats_by="class", qualifiers=2) as work:
        split_by_grade(work, Juniors="1", Seniors="2")
        event = finish(work)
    opening, juniors, seniors, _ = report(event).text.split("\n\n")
    assert opening.endswith("16 players took part. They came from 4 classes.")
    assert juniors.startswith(f"Juniors: The champion is {event.named[0].champion.label}.")
    assert f"The winning class is {event.named[1].champion.class_name}." in seniors
    (sheet,), _ = compose(event, SCRIPT)
    for steps in sheet["divisions"]:
        told_in = [step["cue"] for step in steps if "winning class" in str(step)]
        assert told_in == ["Pause before the name"]
    assert [steps[0]["cue"] for steps in sheet["divisions"]] == ["Juniors", "Seniors"]
    (page,) = pages(event, SCRIPT._replace(language=LONG, paper="letter"))
    told, _ = reports.written(event, language=LONG)
    typed = f"{event.name}, Juniors, Seniors, {school}"
    assert english_in(f"{page} {told.text}", typed) == set()


@pytest.fixture(scope="module")
def six_divisions():
    """Each has two classes, a final of six, three prizes, and names of about thirty letters."""
    school = [
        pupil._replace(name=pupil.name.replace(" ", " Alexandra ") + "-Goldschmidt")
        for pupil in pupils(48, class_size=4)
    ]
    money = {"entry_fee": "10", "charity": "the Food Bank", "prizes": "60,30,10"}
    with staged(school, heats=1, heats_by="class", qualifiers=3, charity_share=50, **money) as work:
        split_by_grade(work, **{f"Lower School, Grade {n}": str(n) for n in range(1, 7)})
        for entrant in work.event.entrants:
            payments.pay(work, entrant, "10")
        return finish(work)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en", "he"])
def test_six_divisions_fit_one_page(six_divisions, pages, language, paper):
    (page,) = pages(six_divisions, SCRIPT._replace(language=language, paper=paper))
    finalists = [entrant for entrant in six_divisions.entrants if entrant.place <= 6]
    assert len(finalists) == 36
    assert [entrant.name for entrant in finalists if entrant.name not in page] == []


def test_a_script_too_long_for_a_page_runs_on_whole(pages):
    with staged(pupils(48, class_size=2), heats=0) as work:
        split_by_grade(work, **{f"Grade {n}": str(n) for n in range(1, 13)})
        event = finish(work)
    printed = pages(event, SCRIPT)
    assert len(printed) > 1
    assert " ".join(printed).count("And the champion is…") == 12


@pytest.mark.parametrize("stage", ["registered", "seated", "played"])
def test_both_wait_for_the_crowning(party, stage):
    with pytest.raises(DreidelError, match="Finish first"):
        compose(party[stage], SCRIPT)
    with pytest.raises(DreidelError, match="Finish first"):
        report(party[stage])
