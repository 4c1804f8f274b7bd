predicate fzn_all_different_int_reif(array[int] of var int: entries, var bool: holds);
predicate fzn_all_different_int_imp(array[int] of var int: entries, var bool: must_hold);
