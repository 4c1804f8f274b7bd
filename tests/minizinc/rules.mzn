% clues.mzn includes this.
include "globals.mzn";

predicate never_reified(var int: x) = x > 0;
predicate never_reified_reif(var int: x, var bool: holds) = abort("it cannot be reified");

constraint :: "all differ" all_different(row);
