"""The report for a newsletter."""


def crown(shell, options=""):
    shell.run(f"seat {options}")
    shell.run(f"result 1 {shell.counts({1: 15, 2: 5})} {options}")
    shell.run(f"finish {options}")


def test_the_report_in_words_in_json_and_in_another_language(shell):
    shell.begin(2, "--set heats=0 --set public_names=number --set language=fr")
    shell.refuses("report", "Finish first")
    crown(shell)
    assert "The champion is Player 1." in shell.run("report --language en")
    assert "Le titre revient à" in shell.run("report")
    told = shell.json("report --language en")
    assert (told["language"], told["players"], told["charity"]) == ("en", 2, None)
    champion = {"division": None, "champion": "Player 1", "members": [], "title": "first"}
    assert told["divisions"] == [champion | {"finalists": ["Player 2"]}]
    shell.refuses("report --language xx", "There is no language")


def test_one_division_can_be_reported_while_another_plays(shell):
    shell.begin(0, "--set heats=0")
    for name in ("Juniors", "Seniors"):
        shell.run(f"division add {name}")
        shell.run(f"add A{name} --division {name}")
        shell.run(f"add B{name} --division {name}")
    crown(shell, "--division Juniors")
    shell.refuses("report", "in Seniors. Finish there first, or choose a division")
    shell.refuses("report --division Seniors", "Finish first")
    assert "2 players took part. Juniors: The champion" in shell.run("report --division Juniors")
