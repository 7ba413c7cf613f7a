import pytest

from tournament.roster.reader import read_text

THANKS = "[12/20, 9:14 PM] Dina: thanks everyone!"


@pytest.mark.parametrize("opening", ["Name", "Kids:", "Who's coming? Add your child's name"])
def test_a_chat_list_under_a_heading_is_still_read_as_chat(opening):
    roster = read_text(f"{opening}\n1. Miriam Adler\n2. Eli Stern 👍\n3. Ari Gold\n{THANKS}")
    assert [player.name for player in roster.players] == ["Miriam Adler", "Eli Stern", "Ari Gold"]
    assert roster.skipped[-1].row == 5


def test_copied_messages_give_the_names_and_not_the_senders():
    roster = read_text(
        f"[12/20, 9:10 PM] Ruth: Eli Stern\n[12/20, 9:12 PM] Ben: Ari Gold\n{THANKS}"
    )
    assert [player.name for player in roster.players] == ["Eli Stern", "Ari Gold"]
