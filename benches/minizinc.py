"""Races puzzlesat against Chuffed with free search, on minizinc-benchmarks.

Each solver gets FlatZinc that was made with its own library. Flattening is not timed.
"""

import argparse
import re
import resource
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

PUZZLES = """amaze/amaze3 black-hole/black-hole costas-array/CostasArray
fillomino/fillomino golomb/golomb kakuro/kakuro knights/knights langford/langford
magicseq/magicseq nonogram/non pentominoes/pentominoes-int quasigroup7/quasigroup7
queens/queens solbat/sb still_life/still_life tents/tents"""
# The engine was not tuned on these.
OTHERS = """areas/areas cargo/cargo_coarsePiles celar/celar
community-detection/community-detection cutstock/cutstock
depot-placement/depot_placement elitserien/handball flexible-jobshop/fjsp gbac/gbac
grid-colouring/GridColoring mapping/mapping nfc/nfc on-call-rostering/oc-roster
prize-collecting/pc road-cons/road_naive schur_numbers/schur
steelmillslab/steelmillslab table-layout/TableLayout template_design/template_design
traveling-tppv/ttppv"""
MEMORY_BYTES = 4 << 30
# A ratio leaves out what both finish within this.
TRIVIAL_SECONDS = 0.1


@dataclass
class Solver:
    configuration: Path
    command: list[str]


@dataclass
class Outcome:
    # The limit, if it did not finish.
    seconds: float
    # A solution exists, or none does, or the best has this objective.
    verdict: str | None


def instances(family: Path, count: int) -> list[Path]:
    """Evenly spread over the data files, in the order of their names and numbers."""

    def padded(path: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), path.name)

    files = sorted(family.glob("*.dzn"), key=padded)
    places = {int((step + 0.5) * len(files) / count) for step in range(count)}
    return [files[place] for place in sorted(places)]


def verdict(output: str, needs_one: bool) -> str | None:
    if "=====UNSATISFIABLE=====" in output:
        return "none"
    if needs_one:
        return "some" if "----------" in output else None
    objectives = re.findall(r"objective=(-?\d+)", output)
    return str(objectives[-1]) if "==========" in output else None


def run(solver: Solver, model: Path, data: Path, seconds: int) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        flat = Path(folder, "model.fzn")
        flatten = ["minizinc", "-c", "-O-", "--solver", str(solver.configuration)]
        files = ["--fzn", str(flat), str(model), str(data)]
        subprocess.run([*flatten, *files], capture_output=True, check=True)
        needs_one = flat.read_text().rstrip().endswith("satisfy;")
        start = time.monotonic()
        command = [*solver.command, "-f", "-s", str(flat)]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        resource.prlimit(process.pid, resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        try:
            found = verdict(process.communicate(timeout=seconds)[0], needs_one)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()
            found = None
        return Outcome(time.monotonic() - start if found else seconds, found)


def row(name: str, races: list[list[Outcome]]) -> str:
    """An unfinished run counts as the limit, unless neither solver finished."""
    ratios = [
        peer.seconds / ours.seconds
        for ours, peer in races
        if (ours.verdict or peer.verdict)
        and max(ours.seconds, peer.seconds) > TRIVIAL_SECONDS
    ]
    finished = [sum(bool(race[side].verdict) for race in races) for side in (0, 1)]
    ratio = f"{geometric_mean(ratios):.2f}x over {len(ratios)}" if ratios else ""
    return f"| {name} | {len(races)} | {finished[0]} | {finished[1]} | {ratio} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", type=Path)
    parser.add_argument("--puzzlesat", default="target/release/puzzlesat")
    parser.add_argument("--chuffed", type=Path, required=True, help="its .msc file")
    parser.add_argument("--seconds", type=int, default=5)
    parser.add_argument("--instances", type=int, default=3, help="of each family")
    parser.add_argument("--others", action="store_true", help="in place of the puzzles")
    options = parser.parse_args()
    # Chuffed's configuration is not strict JSON.
    executable = re.findall(r'"executable": "(.*)"', options.chuffed.read_text())[0]
    peer = Solver(options.chuffed.resolve(), [str(options.chuffed.parent / executable)])
    with tempfile.TemporaryDirectory() as folder:
        ours = Solver(Path(folder, "puzzlesat.msc"), [options.puzzlesat, "minizinc"])
        install = [*ours.command, "--install", folder]
        subprocess.run(install, capture_output=True, check=True)
        print("| Family | Instances | puzzlesat | Chuffed | Ratio |")
        print("|---|--:|--:|--:|--:|")
        every_race = []
        for name in (OTHERS if options.others else PUZZLES).split():
            model, races = options.benchmarks / f"{name}.mzn", []
            for data in instances(model.parent, options.instances):
                race = [run(it, model, data, options.seconds) for it in (ours, peer)]
                if len({outcome.verdict for outcome in race} - {None}) > 1:
                    raise SystemExit(f"the solvers disagree on {data}: {race}")
                races.append(race)
            print(row(model.parent.name, races), flush=True)
            every_race += races
        print(row("All", every_race))


if __name__ == "__main__":
    main()
