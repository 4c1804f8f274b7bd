"""Variant Sudoku for CP-SAT, read apart from puzzlesat's own readers.

It knows only the rules and formats of the benchmark's set.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

from ortools.sat.python import cp_model

SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
ARROWS = {"<": -1, ">": 1, "^": -9, "v": 9, "`": -10, "'": -8, ",": 8, ".": 10}
STEPS = {
    "AntiKnight": [(1, 2), (1, -2), (2, 1), (2, -1)],
    "AntiKing": [(1, 1), (1, -1)],
}


@dataclass
class Variant:
    size: int = 9
    has_boxes: bool = True
    candidates: list[tuple[int, list[int]]] = field(default_factory=list)
    # Cells that all differ, and their sum or 0.
    cages: list[tuple[list[int], int]] = field(default_factory=list)
    thermometers: list[list[int]] = field(default_factory=list)

    def add_pieces(self, layout: Sequence[object], sums: Sequence[int]) -> None:
        """`layout` names each cell's piece, and `sums` has that piece's sum."""
        for piece in dict.fromkeys(layout):
            cells = [cell for cell, other in enumerate(layout) if other == piece]
            if piece is not None:
                self.cages.append((cells, sums[cells[0]]))

    def cell(self, name: str) -> int:
        return (int(name[1], 17) - 1) * self.size + int(name[3], 17) - 1

    def add_item(self, kind: str, arguments: list[str]) -> None:
        size, side = self.size, math.isqrt(self.size)
        if kind == "":
            for name, *digits in (given.split("_") for given in arguments):
                self.candidates.append((self.cell(name), list(map(int, digits))))
        elif kind == "Cage":
            self.cages.append((list(map(self.cell, arguments[1:])), int(arguments[0])))
        elif kind == "Thermo":
            self.thermometers.append(list(map(self.cell, arguments)))
        elif kind == "Diagonal":
            columns = list(range(size))[:: -int(arguments[0])]
            self.cages.append(([r * size + c for r, c in enumerate(columns)], 0))
        elif kind == "Jigsaw":
            self.add_pieces(arguments[0], [0] * size**2)
        elif kind == "Windoku":
            for top, left in product(range(1, size - side, side + 1), repeat=2):
                window = product(range(top, top + side), range(left, left + side))
                self.cages.append(([r * size + c for r, c in window], 0))
        elif kind in STEPS:
            for r, c, (down, right) in product(range(size), range(size), STEPS[kind]):
                if r + down < size and 0 <= c + right < size:
                    self.cages.append(
                        ([r * size + c, (r + down) * size + c + right], 0)
                    )
        elif kind == "NoBoxes":
            self.has_boxes = False
        elif kind != "Shape":
            raise SystemExit(f"unknown rule {kind}")


def read(line: str) -> Variant:
    variant = Variant()
    if "~" in line:
        items = [item.split("~") for item in line.split(".")[1:]]
        for kind, *arguments in items:
            if kind == "Shape":
                variant.size = int(arguments[0].split("x")[0])
        for kind, *arguments in items:
            variant.add_item(kind, arguments)
    elif line.startswith("3x3::k:"):
        numbers = [int(number) for number in line.split(":")[3:84]]
        layout = [number if number >= 256 else None for number in numbers]
        variant.add_pieces(layout, [number // 256 for number in numbers])
    elif len(line) == 81:
        heads = list(range(81))
        for _ in line:
            heads = [head + ARROWS.get(line[head], 0) for head in heads]
        variant.add_pieces(heads, [SUMS.index(line[head]) for head in heads])
    elif len(line) == 729:
        for cell in range(81):
            marks = line[9 * cell : 9 * cell + 9].replace(".", "")
            variant.candidates.append((cell, list(map(int, marks))))
    elif len(line) == 512:
        variant = Variant(size=16, has_boxes=False)
        variant.add_pieces(line[256:], [0] * 256)
        for cell, letter in enumerate(line[:256]):
            if letter != ".":
                variant.candidates.append((cell, [ord(letter) - ord("A") + 1]))
    else:
        raise SystemExit(f"not a variant Sudoku: {line}")
    return variant


def houses(size: int, has_boxes: bool = True) -> Iterator[list[int]]:
    """Boxes are as square as they can be, and no taller than they are wide."""
    height = max(side for side in range(1, math.isqrt(size) + 1) if size % side == 0)
    width = size // height
    for house in range(size):
        yield [house * size + at for at in range(size)]
        yield [at * size + house for at in range(size)]
        top, left = house // height * height, house % height * width
        if has_boxes:
            yield [(top + at // width) * size + left + at % width for at in range(size)]


def state(variant: Variant, model: cp_model.CpModel) -> list[cp_model.IntVar]:
    cells = [model.new_int_var(1, variant.size, "") for _ in range(variant.size**2)]
    for cell, digits in variant.candidates:
        allowed = cp_model.Domain.from_values(digits)
        model.add_linear_expression_in_domain(cells[cell], allowed)
    for house in houses(variant.size, variant.has_boxes):
        model.add_all_different(cells[cell] for cell in house)
    for cage, total in variant.cages:
        model.add_all_different(cells[cell] for cell in cage)
        if total:
            model.add(cp_model.LinearExpr.sum([cells[cell] for cell in cage]) == total)
    for thermometer in variant.thermometers:
        for lower, higher in pairwise(thermometer):
            model.add(cells[lower] < cells[higher])
    return cells
