"""The benchmark's peer: OR-Tools CP-SAT on one worker.

It prints what `puzzlesat solve --format line` prints, and seeks one solution only.
"""

import argparse
import csv
import math
import re
import time
from decimal import Decimal
from pathlib import Path

import statement
import variants
from ortools.sat.python import cp_model

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"

# For each place of an answer, the numbers that it may hold and what says that it does.
Choices = list[dict[int, cp_model.IntVar]]


def solved(model: cp_model.CpModel) -> cp_model.CpSolver | None:
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    status = solver.solve(model)
    if status == cp_model.INFEASIBLE:
        return None
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        raise SystemExit(f"CP-SAT ended with {solver.status_name(status)}")
    return solver


def chosen(model: cp_model.CpModel, choices: Choices, separator: str) -> str:
    solver = solved(model)
    if solver is None:
        return "none"
    return separator.join(
        str(number)
        for place in choices
        for number, holds in place.items()
        if solver.value(holds)
    )


def change(text: str, target: Decimal) -> str:
    """`text` is CSV with a column `amount`, and perhaps one named `count`."""
    rows = list(csv.DictReader(text.splitlines()))
    amounts = [Decimal(row["amount"]) for row in rows]
    unit = math.lcm(*(amount.as_integer_ratio()[1] for amount in [*amounts, target]))
    model = cp_model.CpModel()
    taken = [model.new_int_var(0, int(row.get("count", 1)), "") for row in rows]
    values = [int(amount * unit) for amount in amounts]
    model.add(cp_model.LinearExpr.weighted_sum(taken, values) == int(target * unit))
    if target == 0:
        model.add(cp_model.LinearExpr.sum(taken) >= 1)
    solver = solved(model)
    return " ".join(str(solver.value(row)) for row in taken) if solver else "none"


def sudoku(line: str) -> str:
    size = math.isqrt(len(line))
    if size * size != len(line) or not set(line) <= set(".0" + SYMBOLS[:size]):
        raise SystemExit(f"not a Sudoku: {line}")
    model = cp_model.CpModel()
    digits = range(1, size + 1)
    cells: Choices = [{digit: model.new_bool_var("") for digit in digits} for _ in line]
    for cell, symbol in zip(cells, line, strict=True):
        model.add_exactly_one(cell.values())
        if symbol in SYMBOLS:
            model.add_bool_or([cell[SYMBOLS.index(symbol) + 1]])
    for house in variants.houses(size):
        for digit in digits:
            model.add_exactly_one(cells[cell][digit] for cell in house)
    return chosen(model, cells, "" if size == 9 else " ")


def variant(line: str) -> str:
    model = cp_model.CpModel()
    cells = variants.state(variants.read(line), model)
    solver = solved(model)
    return " ".join(str(solver.value(cell)) for cell in cells) if solver else "none"


def queens(text: str) -> str:
    """`text` is a CSPLib .param with `n` and `blocks`, which count from 1."""
    found = re.search(r"\bn\s*(?:=|be)\s*(\d+)", text)
    if found is None or "blocks" not in text:
        raise SystemExit("not a blocked-queens .param file")
    lines = range(1, int(found[1]) + 1)
    pairs = re.findall(r"\[\s*(\d+)\s*,\s*(\d+)\s*\]", text)
    blocked = {(int(row), int(column)) for row, column in pairs}
    model = cp_model.CpModel()
    rows: Choices = [
        {at: model.new_bool_var("") for at in lines if (row, at) not in blocked}
        for row in lines
    ]
    for line in lines:
        model.add_exactly_one(rows[line - 1].values())
        model.add_exactly_one(row[line] for row in rows if line in row)
    diagonals: dict[tuple[int, int], list[cp_model.IntVar]] = {}
    for row, squares in enumerate(rows):
        for column, queen in squares.items():
            for slope in (1, -1):
                diagonals.setdefault((slope, column + slope * row), []).append(queen)
    for diagonal in diagonals.values():
        model.add_at_most_one(diagonal)
    return chosen(model, rows, " ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "puzzle", choices=["change", "match", "queens", "sudoku", "variants"]
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--target", type=Decimal, help="the total, for change")
    parser.add_argument("--fee", default="0", help="amounts with commas, for match")
    parser.add_argument(
        "--time",
        action="store_true",
        help="end with a line of the seconds taken, without start-up and imports",
    )
    options = parser.parse_intermixed_args()
    if options.puzzle == "change" and options.target is None:
        parser.error("change needs --target")
    start = time.perf_counter()
    if options.puzzle == "match":
        invoices, payments = (f.read_text(encoding="utf-8") for f in options.files)
        print(statement.match(invoices, payments, options.fee, solved))
    for file in options.files if options.puzzle != "match" else []:
        text = file.read_text(encoding="utf-8")
        if options.puzzle == "change":
            print(change(text, options.target))
        elif options.puzzle == "queens":
            print(queens(text))
        else:
            solve = sudoku if options.puzzle == "sudoku" else variant
            for line in text.splitlines():
                if line.strip() and not line.startswith("#"):
                    print(solve(line.strip()), flush=True)
    if options.time:
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
