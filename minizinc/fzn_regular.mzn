predicate puzzlesat_regular(array[int] of var int: line, int: symbols, array[int] of int: next, int: start, set of int: accepting);

predicate fzn_regular(array[int] of var int: line, int: states, int: symbols, array[int, int] of int: next, int: start, set of int: accepting) =
  puzzlesat_regular(line, symbols, array1d(next), start, accepting);
