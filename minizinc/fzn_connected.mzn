% Each edge has two of `ends`, which are places among the nodes.
predicate puzzlesat_connected(array[int] of var bool: nodes, array[int] of int: ends, array[int] of var bool: edges);

predicate fzn_connected(array[int] of $$N: from, array[int] of $$N: to, array[$$N] of var bool: ns, array[int] of var bool: es) =
  exists(ns) /\ forall(edge in index_set(es))(es[edge] -> ns[from[edge]] /\ ns[to[edge]])
  /\ puzzlesat_connected(array1d(ns), [end - min(index_set(ns)) + 1 | edge in index_set(es), end in [from[edge], to[edge]]], es);
