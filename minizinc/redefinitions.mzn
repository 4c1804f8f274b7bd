% puzzlesat has no set variables, so MiniZinc turns each into Booleans.
include "nosets.mzn";

% `puzzlesat explain` puts each constraint behind a selector, and names the selectors with this.
predicate puzzlesat_clue(var bool: on);

predicate array_bool_xor_reif(array[int] of var bool: entries, var bool: is_odd);
