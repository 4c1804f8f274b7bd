% FlatZinc's arrays count from 1, so the first indices go with them.
predicate puzzlesat_inverse(array[int] of var int: there, int: there_first, array[int] of var int: back, int: back_first);

predicate fzn_inverse(array[int] of var int: there, array[int] of var int: back) =
  if length(there) = 0 \/ length(back) = 0 then length(there) = length(back)
  else puzzlesat_inverse(there, min(index_set(there)), back, min(index_set(back)))
  endif;
