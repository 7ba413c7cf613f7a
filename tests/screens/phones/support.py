from itertools import count

from tests import evening
from tournament.core.phones import game_id
from tournament.core.scoring import Result
from tournament.service.phones import cards, submitting
from tournament.service.play import rounds

_keys = map(str, count())


def seat(file, field=9, **chosen):
    evening.begin(file, field, **{"table_size": 3, "results_by": "phones", **chosen})
    rounds.seat(file)


def code(file, table):
    return next(card.code for card in cards.enough(file) if card.table == table)


def send(file, table, *counts, pot=0, round_number=0):
    game = game_id(evening.division(file).rounds[round_number - 1].table(table))
    return submitting.send_result(file, code(file, table), next(_keys), game, Result(counts, pot))


def call(file, table):
    return submitting.call_the_desk(file, code(file, table), next(_keys), "dispute")


def saved(file, table, round_number=1):
    found = evening.division(file).rounds[round_number - 1].table(table)
    return [seat.score for seat in found.seats] if found.recorded else None
