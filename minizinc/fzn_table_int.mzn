predicate puzzlesat_table(array[int] of var int: entries, array[int] of int: cells);

predicate fzn_table_int(array[int] of var int: entries, array[int, int] of int: rows) =
  if length(entries) = 0 then true else puzzlesat_table(entries, array1d(rows)) endif;
