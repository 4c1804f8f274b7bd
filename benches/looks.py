#!/usr/bin/env python3
"""Compares the look of new pencil puzzles with that of published ones and of Simon Tatham's.

    looks.py PUZZLESAT FOLDER [COUNT]

FOLDER has a file for each genre, named after it, with one link or game ID on each line. A file
named GENRE.tatham holds Tatham's. Only puzzles of about the usual size are compared.
"""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

Grid = list[list[str]]
WITH_REGIONS = {"heyawake", "kenken", "lits", "starbattle"}


def run(*command: str, text: str = "") -> str:
    return subprocess.run(
        command, input=text, capture_output=True, text=True, check=False
    ).stdout


def read(program: str, genre: str, lines: str) -> list[tuple[Grid, int]]:
    """Each puzzle's rows, and the number of clues that are listed after them."""
    texts = run(
        program, "convert", genre, "-", "--to", "text", "--format", "line", text=lines
    )
    parts = [line.split(";") for line in texts.splitlines() if "/" in line]
    return [
        ([row.split() for row in each[0].split("/")], len(each) - 1) for each in parts
    ]


def figures(genre: str, grid: Grid, listed: int) -> dict[str, float]:
    if genre in WITH_REGIONS:
        sizes = Counter(cell for row in grid for cell in row).values()
        found = {"region": mean(sizes), "least": min(sizes), "most": max(sizes)}
        return found | (
            {"numbered": listed / len(sizes)} if genre == "heyawake" else {}
        )
    if genre == "kakuro":
        grid = [row[1:] for row in grid[1:]]
    cells = [cell for row in grid for cell in row]
    pattern = [cell != "." for cell in cells]
    found = {"density": mean(pattern), "symmetric": float(pattern == pattern[::-1])}
    if genre == "kakuro":
        lines = [
            "".join(cell[0] for cell in line)
            for line in [*grid, *zip(*grid, strict=True)]
        ]
        runs = [len(run) for line in lines for run in re.findall(r"\.+", line)]
        return found | {"run": mean(runs), "most": max(runs)}
    numbers = [int(number) for number in re.findall(r"\d+", " ".join(cells))]
    if numbers:
        found |= {"numbered": len(numbers) / sum(pattern), "number": mean(numbers)}
    return found


def summary(genre: str, puzzles: list[tuple[Grid, int]]) -> str:
    each = [figures(genre, *puzzle) for puzzle in puzzles]
    names = dict.fromkeys(name for found in each for name in found)
    means = (
        f"{name} {mean(it[name] for it in each if name in it):.2f}" for name in names
    )
    return f"{len(each)} | " + ", ".join(means)


def main() -> None:
    program, folder, count = [*sys.argv[1:], "10"][:3]
    print("| Genre | Source | Puzzles | Means |\n|---|---|---|---|")
    for genre in sorted({path.stem for path in Path(folder).iterdir()}):
        sources = {}
        for grade in ["easy", "hard"]:
            options = ["--grade", grade, "-n", count, "--seed", "1", "--format", "line"]
            sources[grade] = read(
                program, genre, run(program, "generate", genre, *options)
            )
        side = len(sources["easy"][0][0])
        for path in sorted(Path(folder).glob(genre + "*")):
            puzzles = read(program, genre, path.read_text())
            sides = [(len(grid), len(grid[0])) for grid, _ in puzzles]
            gaps = [
                max(abs(rows - side), abs(columns - side)) for rows, columns in sides
            ]
            usual = [
                puzzle for puzzle, gap in zip(puzzles, gaps, strict=True) if gap <= 2
            ]
            sources[path.suffix[1:] or "published"] = usual
        for source, puzzles in sources.items():
            print(f"| {genre} | {source} | {summary(genre, puzzles)} |", flush=True)


if __name__ == "__main__":
    main()
