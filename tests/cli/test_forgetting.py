def test_doubtful_text_is_reported_and_scrubbed_only_when_asked(shell):
    shell.begin(0)
    shell.run("add Israel")
    shell.run("add Dan --family Ben-Israel")
    assert shell.run("forget 1 --yes").startswith("Not finished")
    assert "the family “Ben-Israel”" in shell.notes
    assert shell.json("players")[1]["family"] == "Ben-Israel"
    assert "are erased" in shell.run("forget --name Israel --scrub --yes")
    assert shell.json("players")[1]["family"] == "Ben-(forgotten)"


def test_someone_only_in_the_log_and_a_backup_is_forgotten_by_name(shell):
    shell.begin(2)
    shell.run("add Zelda")
    shell.run("seat")
    shell.run("undo")
    shell.run("undo")
    assert shell.run("forget --name zelda --yes").startswith("Not finished")
    assert "are erased" in shell.run("forget --name zelda --delete-copies --yes")
    shell.refuses("forget --name zelda --yes", "Nobody called zelda")


def test_namesakes_must_be_told_apart(shell):
    shell.begin(0)
    for family in ("North", "South"):
        shell.run(f"add David --family {family}")
    shell.refuses("forget --name David --yes", "--which 1: David, signed up in 5787 (family South)")
    shell.refuses("forget --name David --which 3 --yes", "Say who is meant")
    shell.refuses("forget 1 --name David --yes", "number, or --name", code=2)
    shell.run("forget --name David --which 1 --yes")
    assert [player["name"] for player in shell.json("players")] == ["David", "(forgotten)"]


def test_a_name_on_the_certificates_is_found_in_the_file_and_its_backups(shell):
    shell.begin(2)
    shell.run(f"settings --set signer=שרה --set wording=שרה-{'x' * 96}")
    shell.run("seat")
    assert shell.run("forget --name שרה --yes").startswith("Not finished")
    assert "the signer “שרה”" in shell.notes
    assert "of the file" in shell.run("forget --name שרה --scrub --yes")
    assert "are erased" in shell.run("forget --name שרה --delete-copies --yes")
    assert shell.json("settings")["signer"] == "(forgotten)"
    shell.refuses("forget --name שרה --yes", "Nobody called")
