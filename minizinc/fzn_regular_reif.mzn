predicate puzzlesat_regular_reif(array[int] of var int: line, int: symbols, array[int] of int: next, int: start, set of int: accepting, var bool: holds);

predicate fzn_regular_reif(array[int] of var int: line, int: states, int: symbols, array[int, int] of int: next, int: start, set of int: accepting, var bool: holds) =
  puzzlesat_regular_reif(line, symbols, array1d(next), start, accepting, holds);
