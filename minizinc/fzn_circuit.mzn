% FlatZinc's arrays count from 1, so the first index goes with them.
predicate puzzlesat_circuit(array[int] of var int: successors, int: first);

predicate fzn_circuit(array[int] of var int: successors) =
  if length(successors) = 0 then true else puzzlesat_circuit(successors, min(index_set(successors))) endif;
