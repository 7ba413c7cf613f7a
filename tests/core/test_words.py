from tournament.core.words import counted, listed, ordinal


def test_a_count_agrees_with_its_noun():
    assert (counted(1, "table"), counted(1200, "table")) == ("1 table", "1,200 tables")


def test_a_long_list_is_cut_short():
    assert [listed("ABCD"[:n], most=3) for n in range(5)] == [
        "",
        "A",
        "A and B",
        "A, B and C",
        "A, B and 2 more",
    ]


def test_ordinals_take_their_suffix():
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 22, 113))) == "1st 2nd 3rd 4th 11th 22nd 113th"
