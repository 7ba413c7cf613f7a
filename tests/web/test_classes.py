"""Class against class in the hall."""

from tests.web.evening import LONGEST_NAME, names
from tests.web.test_browser import assert_shows
from tournament.service.people.registration import Details
from tournament.service.play import finishing, hall, rounds
from tournament.service.setup.preferences import prefer


def school(begin, people, classes=2, **settings):
    evening = begin(heats=1, **settings)
    evening.register([Details(n, class_name=f"{i % classes}A") for i, n in enumerate(people)])
    rounds.seat(evening.file)
    prefer(evening.file, hall.VIEW, "classes")
    return evening


def shown(evening):
    return evening.state()["divisions"][0]


def test_the_classes_wait_for_the_reveal(begin):
    evening = school(begin, names(3), qualifiers=0)
    evening.record((20, 7, 3))
    assert (shown(evening)["view"], shown(evening)["classes"]) == ("suspense", None)
    finishing.finish(evening.file)
    assert shown(evening)["classes"] is None
    hall.reveal(evening.file)
    prefer(evening.file, hall.VIEW, "classes")
    division = shown(evening)
    champions = [who["name"] for row in division["classes"]["rows"] for who in row["champions"]]
    assert division["view"] == "classes"
    assert division["champion"]["name"] in champions


def test_a_number_is_never_tied_to_a_class(begin):
    evening = school(begin, names(8), public_names="number")
    evening.play()
    assert [row["champions"] for row in shown(evening)["classes"]["rows"]] == [[], []]


def test_a_division_without_classes_follows_the_evening(begin):
    evening = begin()
    evening.register(names(3))
    rounds.seat(evening.file)
    prefer(evening.file, hall.VIEW, "classes")
    assert shown(evening)["view"] == "tables"


def test_many_classes_and_a_long_name_fit_the_screen(page, begin, make_server):
    evening = school(begin, [LONGEST_NAME, *names(20)], classes=21)
    page.goto(make_server().start()[0])
    assert_shows(page, "No results yet")
    evening.play()
    assert_shows(page, "average total")
