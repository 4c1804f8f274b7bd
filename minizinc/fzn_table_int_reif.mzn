predicate puzzlesat_table_reif(array[int] of var int: entries, array[int] of int: cells, var bool: holds);

predicate fzn_table_int_reif(array[int] of var int: entries, array[int, int] of int: rows, var bool: holds) =
  if length(entries) = 0 then holds else puzzlesat_table_reif(entries, array1d(rows), holds) endif;
