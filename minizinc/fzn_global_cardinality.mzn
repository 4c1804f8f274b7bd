predicate fzn_global_cardinality(array[int] of var int: entries, array[int] of int: values, array[int] of var int: counts);
