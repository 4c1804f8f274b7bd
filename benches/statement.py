"""`puzzlesat match` as a CP-SAT model, for the benchmark's own clean statements.

Like puzzlesat, it solves each customer apart, and calls a match sure when no other
assignment explains as many payments. It does not seek the best of several.
"""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from ortools.sat.python import cp_model

MOST_INVOICES = 6

Solve = Callable[[cp_model.CpModel], cp_model.CpSolver | None]


@dataclass(frozen=True)
class Entry:
    """An invoice or a payment. Rows count from 1."""

    row: int
    customer: str
    date: str
    cents: int
    numbers: frozenset[str]


def entries(text: str, customer: str, numbers: str) -> list[Entry]:
    return [
        Entry(
            row,
            cells[customer].upper().removesuffix(" LTD"),
            cells["Date"],
            int(Decimal(cells["Amount"]) * 100),
            frozenset(cells[numbers].removeprefix("INV-").split()),
        )
        for row, cells in enumerate(csv.DictReader(text.splitlines()), 1)
    ]


def match_customer(
    invoices: list[Entry], payments: list[Entry], fees: list[int], solve: Solve
) -> Iterator[tuple[int, str]]:
    """Each payment's row and its line."""
    model = cp_model.CpModel()
    takes = {p: {i: model.new_bool_var("") for i in invoices} for p in payments}
    explained = {payment: model.new_bool_var("") for payment in payments}
    for payment, taken in takes.items():
        fee = model.new_int_var_from_domain(cp_model.Domain.from_values([0, *fees]), "")
        total = sum(invoice.cents * is_taken for invoice, is_taken in taken.items())
        model.add(total == payment.cents * explained[payment] + fee)
        model.add(sum(taken.values()) <= MOST_INVOICES * explained[payment])
        for invoice, is_taken in taken.items():
            if invoice.date > payment.date:
                model.add(is_taken == 0)
            if invoice.numbers & payment.numbers:
                model.add(is_taken == explained[payment])
    for invoice in invoices:
        model.add_at_most_one(taken[invoice] for taken in takes.values())

    # Stating that all are explained is far quicker than maximising, where it holds.
    for count in range(len(payments), -1, -1):
        bounded = model.clone()
        bounded.add(sum(explained.values()) == count)
        if best := solve(bounded):
            break
    assert best is not None, "explaining no payment is always possible"

    unsure: set[Entry] = set()
    for payment, taken in takes.items():
        chosen = [invoice for invoice in invoices if best.value(taken[invoice])]
        if chosen and payment not in unsure:
            blocked = bounded.clone()
            blocked.add_bool_or(
                ~var if best.value(var) else var for var in taken.values()
            )
            if other := solve(blocked):
                unsure.update(
                    p
                    for p in payments
                    if any(best.value(v) != other.value(v) for v in takes[p].values())
                )
        status = "none" if not chosen else "likely" if payment in unsure else "sure"
        yield payment.row, " ".join([status, *(str(i.row) for i in chosen)])


def match(invoice_text: str, payment_text: str, fee: str, solve: Solve) -> str:
    invoices = entries(invoice_text, "Customer", "Invoice")
    payments = entries(payment_text, "Payer", "Reference")
    fees = [int(Decimal(amount) * 100) for amount in fee.split(",")]
    lines: dict[int, str] = {}
    for customer in sorted({payment.customer for payment in payments}):
        owed = [invoice for invoice in invoices if invoice.customer == customer]
        paid = [payment for payment in payments if payment.customer == customer]
        lines.update(match_customer(owed, paid, fees, solve))
    return "\n".join(lines[payment.row] for payment in payments)
