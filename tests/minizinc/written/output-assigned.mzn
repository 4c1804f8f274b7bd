include "../clues/pair.mzn";
var int: total;
total=x+y;
any: product = x * y;
output ["\(total) \(product) \(gap)\n"];
