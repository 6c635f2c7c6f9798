"""True counts from their residues, by the Chinese remainder theorem."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import gcd, prod

from exactgrid.core.compute.counting import MAX_MODULUS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.core.compute.counting import ProgressMeter
    from exactgrid.core.compute.memory import Numbers

JOIN_WORK = 100  # for each residue, in the units of workload.py
JOINED_AT_ONCE = 1 << 16  # residues
FEW_MODULI = 64


def enough_moduli(ceilings: Sequence[int]) -> tuple[list[int], list[int]]:
    """Coprime moduli, and for each of the ascending ceilings, how many of them it takes for a product past it."""
    moduli: list[int] = []
    needed, product, candidate = [], 1, MAX_MODULUS
    for ceiling in ceilings:
        while product <= ceiling:
            if gcd(product % candidate, candidate) == 1:
                moduli.append(candidate)
                product *= candidate
            candidate -= 1
        needed.append(len(moduli))
    return moduli, needed


def true_counts(residues: Sequence[Sequence[int]], moduli: Sequence[int], meter: ProgressMeter) -> list[int]:
    """Each cell's least count that has the given residues. There is one list of those for each modulus."""
    basis = Basis(moduli, 1)
    counts: list[int] = []
    step = JOINED_AT_ONCE // len(moduli) + 1
    for start in range(0, len(residues[0]), step):
        sums = basis.sums([cells[start : start + step] for cells in residues])
        counts += [total % basis.product for total in sums]
        meter.advance(JOIN_WORK * len(moduli) * len(sums))
    return counts


class Basis:
    """For each modulus, a multiple of the others that is 1 modulo it, once multiplied by the product `outside`.

    Many moduli are split in halves, so that those long numbers are never all written out.
    """

    def __init__(self, moduli: Sequence[int], outside: int) -> None:
        self.product = prod(moduli)
        self.half = len(moduli) // 2 if len(moduli) > FEW_MODULI else 0
        if self.half:
            low, high = prod(moduli[: self.half]), prod(moduli[self.half :])
            self.low = Basis(moduli[: self.half], outside * high % low)
            self.high = Basis(moduli[self.half :], outside * low % high)
        else:
            others = [self.product // modulus for modulus in moduli]
            weights = [other * pow(other * outside, -1, modulus) for other, modulus in zip(others, moduli)]
            self.limbs = (self.product.bit_length() + 31 + 6) // 24 + 1  # enough for a weighted sum
            self.weights = array("I", [w >> 24 * limb & 0xFFFFFF for w in weights for limb in range(self.limbs)])

    def sums(self, residues: Sequence[Sequence[int]]) -> list[int]:
        """For each cell, the sum of its residues times those multiples."""
        if self.half:
            lows, highs = self.low.sums(residues[: self.half]), self.high.sums(residues[self.half :])
            return [low * self.high.product + high * self.low.product for low, high in zip(lows, highs)]
        cells, size, table = len(residues[0]), 3 * self.limbs, array("I")
        for row in residues:
            table.extend(row)
        digits = bytearray(size * cells)
        weigh(table, cells, self.weights, array("Q", [0]) * self.limbs, digits)
        return [int.from_bytes(digits[at : at + size], "little") for at in range(0, len(digits), size)]


def weigh(residues: Numbers, cells: int, weights: Numbers, sums: Numbers, digits: Numbers) -> None:
    """Long multiplication in *limbs* of 24 bits, which leave room to add up FEW_MODULI products before any carry."""
    limbs = len(sums)
    for cell in range(cells):
        for index in range(len(residues) // cells):
            residue = residues[index * cells + cell]
            for limb in range(limbs):
                sums[limb] += residue * weights[index * limbs + limb]
        carry = 0
        for limb in range(limbs):
            carry += sums[limb]
            sums[limb] = 0
            for byte in range(3):
                digits[3 * (cell * limbs + limb) + byte] = carry & 255
                carry >>= 8
