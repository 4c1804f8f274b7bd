var 1..3: x;
var 1..3: y;
var int: gap=abs(x - y);
