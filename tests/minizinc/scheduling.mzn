% The globals for tasks and graphs, with indices that do not start from 1, and a range that is wider than a word.
include "globals.mzn";

array[0..2] of var {0, 1, 2, 3, 70}: start;
var 0..2: duration;
var 1..2: demand;
array[2..5] of var bool: node;
array[1..4] of var bool: edge;

constraint cumulative(start, array1d(0..2, [2, duration, 3]), array1d(0..2, [1, demand, 2]), 3);
constraint disjunctive([start[0], start[1]], [1, duration]);
constraint connected([2, 3, 4, 2], [3, 4, 5, 4], node, edge);
constraint start[2] * demand = sum(edge) + 67 * node[5];

solve satisfy;
