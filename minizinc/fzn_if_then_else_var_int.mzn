predicate fzn_if_then_else_var_int(array[int] of var bool: conditions, array[int] of var int: branches, var int: result) =
  forall(at in index_set(conditions))(
    conditions[at] /\ not exists(earlier in min(index_set(conditions))..at - 1)(conditions[earlier]) -> result = branches[at]
  )
  % Where MiniZinc knows no bounds of a branch, as of a power, this lets the solver infer those of the result.
  /\ if has_bounds(result) then true else min(branches) <= result /\ result <= max(branches) endif;
