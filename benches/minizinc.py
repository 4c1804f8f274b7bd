"""Races puzzlesat against Gecode and Pumpkin on puzzles from minizinc-benchmarks.

Each solver gets FlatZinc that was made with its own library. Flattening is not timed.
"""

import argparse
import json
import re
import resource
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

MODELS = {
    "amaze": "amaze3.mzn",
    "black-hole": "black-hole.mzn",
    "costas-array": "CostasArray.mzn",
    "fillomino": "fillomino.mzn",
    "golomb": "golomb.mzn",
    "kakuro": "kakuro.mzn",
    "knights": "knights.mzn",
    "langford": "langford.mzn",
    "magicseq": "magicseq.mzn",
    "nonogram": "non.mzn",
    "pentominoes": "pentominoes-int.mzn",
    "quasigroup7": "quasigroup7.mzn",
    "queens": "queens.mzn",
    "solbat": "sb.mzn",
    "still_life": "still_life.mzn",
    "tents": "tents.mzn",
}
INSTANCES = 4
MEMORY_BYTES = 2 << 30


@dataclass
class Solver:
    flattening: list[str]
    command: list[str]


def instances(family: Path) -> list[Path]:
    """Evenly spread over the data files, in the order of their names and numbers."""

    def padded(path: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), path.name)

    files = sorted(family.glob("*.dzn"), key=padded)
    places = {int((step + 0.5) * len(files) / INSTANCES) for step in range(INSTANCES)}
    return [files[place] for place in sorted(places)]


def finishes(solver: Solver, data: Path, seconds: int) -> bool:
    """Whether it finds a solution, proves a best one, or proves that there is none."""
    model = data.with_name(MODELS[data.parent.name])
    with tempfile.TemporaryDirectory() as folder:
        flat = Path(folder, "model.fzn")
        flatten = ["minizinc", "-c", "-O-", "--solver", *solver.flattening, "--fzn"]
        subprocess.run([*flatten, flat, model, data], capture_output=True, check=True)
        command = [*solver.command, "-t", str(1000 * seconds), str(flat)]
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        try:
            output = process.communicate(timeout=seconds)[0]
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            return False
        is_in_time = time.monotonic() - start < seconds
        needs_one = flat.read_text().rstrip().endswith("satisfy;")
    endings = ["==========", "=====UNSATISFIABLE====="] + ["----------"] * needs_one
    return is_in_time and any(ending in output for ending in endings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", type=Path)
    parser.add_argument("--puzzlesat", default="target/release/puzzlesat")
    parser.add_argument("--pumpkin", type=Path, required=True, help="its .msc file")
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    pumpkin = (
        options.pumpkin.parent / json.loads(options.pumpkin.read_text())["executable"]
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(options.jobs) as pool,
    ):
        ours = [options.puzzlesat, "minizinc"]
        subprocess.run([*ours, "--install", folder], capture_output=True, check=True)
        solvers = {
            "puzzlesat": Solver([f"{folder}/puzzlesat.msc"], ours),
            "Gecode": Solver(["gecode", "-G", "std"], ["fzn-gecode"]),
            "Pumpkin": Solver([str(options.pumpkin.resolve())], [str(pumpkin), "-f"]),
        }
        runs = {
            family: [
                [
                    pool.submit(finishes, solver, data, options.seconds)
                    for data in instances(options.benchmarks / family)
                ]
                for solver in solvers.values()
            ]
            for family in MODELS
        }
        print("| Family | Instances |", " | ".join(solvers), "|")
        print("|---|" + "--:|" * (len(solvers) + 1))
        for family, by_solver in runs.items():
            counts = [sum(run.result() for run in own) for own in by_solver]
            cells = [family, len(by_solver[0]), *counts]
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
