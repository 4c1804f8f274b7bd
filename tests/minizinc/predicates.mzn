% clues/rules.mzn includes this from outside its folder.
predicate never_reified(var int: x) = x > 0;
predicate never_reified_reif(var int: x, var bool: holds) = abort("it cannot be reified");
