predicate fzn_cumulative(array[int] of var int: starts, array[int] of var int: durations, array[int] of var int: demands, var int: capacity);
