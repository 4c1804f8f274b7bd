% The second and the third given clash. Flattening would merge them into one variable's range.
include "rules.mzn";

array[1..4] of int: given = [0, 2, 2, 1];
array[1..4] of var 1..4: row;

constraint forall(i in 1..4)(given[i] > 0 -> row[i] = given[i]);
constraint never_reified(row[1]);

solve satisfy;
