"""Sheets as played, on the command line."""


def line_ups(shell, options=""):
    return [[seat["number"] for seat in t["players"]] for t in shell.json(f"tables {options}")]


def test_a_sheet_an_absence_and_the_cut(shell):
    shell.begin(6, "--set table_size=3 --set heats=1 --set qualifiers=2")
    shell.run("seat")
    shell.refuses("result 1 10 10 --players 1,x", "must be")
    shell.run("result 1 20 15 10 5 0 --players 1,2,3,4,5")
    shell.refuses("seat", "P6 (#6)")
    shell.refuses("result 2 10 10 --players 6,1", "P1 already has a count")
    shell.refuses("result 1 20 15 10 5 0 --players 2,1,3,4,6", "has a result already")
    shell.run("result 1 20 15 10 5 0 --players 2,1,3,4,6 --round 1")
    shell.run("absent 5 --round 1")
    assert line_ups(shell) == [[2, 1, 3, 4, 6]]
    shell.run("seat")
    assert sorted(*line_ups(shell)) == [1, 2]


def test_a_table_of_one_is_listed_and_printed(shell, tmp_path):
    shell.begin(4, "--set heats=2")
    shell.run("seat")
    shell.run("seat --ahead")
    shell.refuses("move 1 5 --round 3", "not seated")
    shell.run("move 1 5 --round 1")
    assert line_ups(shell, "--round 1")[1] == [1]
    shell.refuses("absent 1", "--round 2")
    for line in ("standings", f"print seating --round 1 -o {(tmp_path / 'a.pdf').as_posix()}"):
        shell.run(line)
