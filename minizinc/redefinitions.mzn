% puzzlesat has no set variables, so MiniZinc turns each into Booleans.
include "nosets.mzn";
