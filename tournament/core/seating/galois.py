"""Finite fields, in which each element is known by its index."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count, product

Polynomial = tuple[int, ...]


@dataclass(frozen=True)
class Field:
    prime: int
    elements: list[Polynomial]
    """Zero, then 1, x, x² and so on, with coefficients modulo the prime."""

    @cached_property
    def _index(self) -> dict[Polynomial, int]:
        return {element: index for index, element in enumerate(self.elements)}

    def plus(self, a: int, b: int) -> int:
        terms = zip(self.elements[a], self.elements[b], strict=True)
        return self._index[tuple((x + y) % self.prime for x, y in terms)]

    def times(self, a: int, b: int) -> int:
        return (a + b - 2) % (len(self.elements) - 1) + 1 if a and b else 0


def finite_field(size: int) -> Field | None:
    """There is one if the size, 2 or more, is a power of a prime."""
    prime = next(factor for factor in range(2, size + 1) if size % factor == 0)
    degree = next(power for power in count(1) if prime**power >= size)
    if prime**degree != size:
        return None
    # Some value of x ** degree makes the powers of x run through everything but zero.
    values = product(range(1, prime), *[range(prime)] * (degree - 1))
    tried = (_powers_of_x(prime, value) for value in values)
    powers = next(powers for powers in tried if len(set(powers)) == size - 1)
    return Field(prime, [(0,) * degree, *powers])


def _powers_of_x(prime: int, overflow: Polynomial) -> list[Polynomial]:
    degree = len(overflow)
    powers = [(1,) + (0,) * (degree - 1)]
    while len(powers) < prime**degree - 1:
        *lower, top = powers[-1]
        terms = zip((0, *lower), overflow, strict=True)
        powers.append(tuple((term + top * carried) % prime for term, carried in terms))
    return powers
