predicate puzzlesat_disjunctive(array[int] of var int: starts, array[int] of var int: durations);

predicate fzn_disjunctive(array[int] of var int: starts, array[int] of var int: durations) =
  forall(duration in durations)(duration >= 0) /\ puzzlesat_disjunctive(starts, durations);
