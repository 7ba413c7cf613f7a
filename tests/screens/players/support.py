"""What the tests of this screen share."""


def names(file):
    return [(entrant.label, entrant.present) for entrant in file.event().entrants]
