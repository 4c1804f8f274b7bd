% Each letter is another digit. Make the total as large as it can be.
%
%     T W O
%   + T W O
%   -------
%   F O U R
include "all_different.mzn";

var 1..9: T; var 0..9: W; var 0..9: O; var 1..9: F; var 0..9: U; var 0..9: R;
var int: total;

constraint all_different([T, W, O, F, U, R]);
constraint total = 1000 * F + 100 * O + 10 * U + R;
constraint 2 * (100 * T + 10 * W + O) = total;

solve maximize total;
