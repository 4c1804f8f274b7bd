include "subcircuit.mzn";
array[3..7] of var 3..7: next;
constraint subcircuit(next);
