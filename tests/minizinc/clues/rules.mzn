% clues.mzn includes this.
include "globals.mzn";
include "../predicates.mzn";

constraint :: "all differ" all_different(row);
