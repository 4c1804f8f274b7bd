var 1..3: x;
var 1..3: y;
var set of int: both = {x, y};
output [show(both)];
