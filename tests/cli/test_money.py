def test_an_evening_with_a_fee(shell):
    shell.begin(3, "--set heats=0 --set entry_fee=$18 --set charity_share=50 --set prizes=70,30")
    shell.run("pay 1 18,50")
    shell.run("pay 2 $20")
    shell.run("pay 2 2 --refund")
    shell.run("seat")
    shell.run(f"result 1 {shell.counts({1: 20, 2: 7, 3: 3})}")
    shell.run("finish")
    assert shell.json("money") == {
        "takings": 3650,
        "owed": 1800,
        "charity": 1850,
        "prizes": [
            {"place": 1, "number": 1, "amount": 1260},
            {"place": 2, "number": 2, "amount": 540},
        ],
    }
    assert "For charity: $18.50" in shell.run("money")


def test_bad_money_changes_nothing(shell):
    shell.begin(2, "--set entry_fee=18")
    shell.refuses("pay 1 -5", "negative")
    shell.refuses("pay 1 0", "more than 0")
    shell.refuses("pay 1 1,850", "two ways")
    shell.refuses("pay 9 5", "Nobody has")
    shell.refuses("pay 1 5 --refund", "paid nothing")
    shell.refuses("settings --set prizes=50,30", "make 80")
    shell.refuses("settings --set entry_fee=1.850", "two ways")


def test_a_forgotten_payer_leaves_the_payment_and_no_name(shell):
    shell.begin(1, "--set entry_fee=18 --set 'charity=The Tova Brill Fund'")
    shell.run("add 'Tova Brill'")
    shell.run("pay 2 18")
    shell.run("forget 2 --yes --scrub")
    assert shell.json("money")["takings"] == 1800
    assert b"Brill" not in shell.path.read_bytes()


def test_each_rebuy_is_owed(shell):
    fees = "--set entry_fee=18 --set rebuy_fee=10"
    shell.begin(3, f"--set format=last-standing --set rebuys=1 {fees}")
    for line in ("seat", "out 2", "out --cancel 2", "out 1", "rebuy 1"):
        shell.run(line)
    assert shell.json("money")["owed"] == 3 * 1800 + 1000
    shell.run("undo")
    assert shell.json("money")["owed"] == 3 * 1800
