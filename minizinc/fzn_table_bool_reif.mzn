include "fzn_table_int_reif.mzn";

predicate fzn_table_bool_reif(array[int] of var bool: entries, array[int, int] of bool: rows, var bool: holds) =
  fzn_table_int_reif([bool2int(entry) | entry in entries], arrayXd(rows, [bool2int(cell) | cell in rows]), holds);
