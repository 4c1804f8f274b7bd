include "fzn_table_int.mzn";

predicate fzn_table_bool(array[int] of var bool: entries, array[int, int] of bool: rows) =
  fzn_table_int([bool2int(entry) | entry in entries], arrayXd(rows, [bool2int(cell) | cell in rows]));
