% Each global that the library keeps whole, with indices that do not start from 1.
include "globals.mzn";

array[0..3] of var 0..3: next;
array[0..3] of var 0..3: previous;
array[2..4] of var 1..2: line;
array[1..2] of var 0..3: counts;
array[1..2] of var bool: pair;
var set of 1..3: chosen;

constraint circuit(next) /\ inverse(next, previous);
constraint regular(line, 2, 2, [| 2, 1 | 0, 1 |], 1, {1});
constraint global_cardinality(line, [1, 2], counts);
constraint table([next[0], counts[1]], [| 1, 0 | 2, 1 | 3, 1 |]);
constraint table(pair, [| true, false | false, false |]);
constraint pair[1] <-> all_different([next[1], max(line), min(counts)]);
constraint card(chosen) = counts[1] + next[line[2]] mod 2;

solve satisfy;
