"""How a field divides into tables."""


def table_sizes(players: int, table_size: int) -> list[int]:
    """The fewest tables, largest first, at most one apart. Fewer than two players make none."""
    tables = min(-(-players // table_size), players // 2)
    if tables < 1:
        return []
    seats, larger = divmod(players, tables)
    return [seats + 1] * larger + [seats] * (tables - larger)
