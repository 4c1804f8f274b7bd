% Four neighbours live in a row of houses, numbered from the left. Who keeps the zebra?
include "all_different.mzn";

set of int: House = 1..4;
var House: ada;  var House: ben;   var House: cho;   var House: dev;
var House: red;  var House: green; var House: blue;  var House: white;
var House: cat;  var House: dog;   var House: snail; var House: zebra;

constraint :: "each has a house" all_different([ada, ben, cho, dev]);
constraint :: "each house has a colour" all_different([red, green, blue, white]);
constraint :: "each house has a pet" all_different([cat, dog, snail, zebra]);

constraint :: "Ada's house is red" ada = red;
constraint :: "Ben keeps the dog" ben = dog;
constraint :: "green is just left of white" green + 1 = white;
constraint :: "Cho lives left of Ada" cho < ada;
constraint :: "Ada lives beside blue" abs(ada - blue) = 1;
constraint :: "the snail is in the green house" snail = green;
constraint :: "the cat lives beside Dev" abs(cat - dev) = 1;
constraint :: "the dog is in the white house" dog = white;
constraint :: "Ben lives right of Ada" ben > ada;
constraint :: "Ada has no dog" ada != dog;

solve satisfy;
