from tests.evening import entrant
from tournament.core.money.accounts import accounts
from tournament.service.people import payments


def books(file):
    return accounts(file.event())


def pay(file, number, typed):
    return payments.pay(file, entrant(file, number), typed)


def refund(file, number, typed):
    return payments.refund(file, books(file).numbered(number), typed)


def paid(file):
    return {row.number: row.paid for row in books(file).rows if row.paid}
