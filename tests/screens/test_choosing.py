"""Typing in a dialog's list."""

import pytest

from screens.dialogs.pick import Item, PickOne, PickSome
from tests import evening
from tests.robot import driving

FEW = ["Bob Katz", "Ann Adler", "Ben Adler", "Ben Gold", "Alex Roth", "Table 8"]
MANY = [*FEW, *(f"Zev {letter}" for letter in "FJMQX")]


async def answer(file, dialog, typed):
    evening.begin(file)
    answers = []

    async def ask(app):
        answers.append(await app.ask(dialog))

    async with driving(file) as robot:
        robot.app.launch(ask)
        await robot.settle()
        await robot.type(typed)
        return list(answers)


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [("ann\n", ["Ann Adler"]), ("ben g\n", ["Ben Gold"]), ("8\n", ["Table 8"]), ("15\n\n", [])],
)
async def test_a_short_list_gives_what_was_typed_or_nothing(file, typed, chosen):
    assert await answer(file, PickOne("Who?", [Item(n, n) for n in FEW]), typed) == chosen


@pytest.mark.parametrize(
    ("typed", "ticked"),
    [
        ("Ben Adler \n\n", ["Ben Adler"]),
        ("ann adler\n\n", ["Ann Adler"]),
        ("ann zilber\n\n", []),
        ("alex\nbob\n\n", ["Bob Katz", "Alex Roth"]),
    ],
)
@pytest.mark.parametrize("names", [FEW, MANY])
async def test_a_name_is_ticked_once_however_much_of_it_is_typed(file, names, typed, ticked):
    dialog = PickSome("Who?", [Item(n, n) for n in names], "", ticked=(), button="Go on")
    assert await answer(file, dialog, typed) == [ticked]
