include "all_different.mzn";

% MiniZinc 2.6's own decomposition is false for an empty array.
% The nodes that are visited are numbered along the circuit, from the lowest, and the others have 0.
predicate fzn_subcircuit(array[int] of var int: successors) =
  if length(successors) = 0 then true else
    let {
      set of int: nodes = index_set(successors);
      array[nodes] of var 0..card(nodes): steps;
    } in all_different(successors) /\ forall(node in nodes)(
      successors[node] in nodes
      /\ (steps[node] = 0 <-> successors[node] = node)
      /\ (steps[node] = 1 <-> successors[node] != node /\ forall(lower in min(nodes)..node - 1)(steps[lower] = 0))
      /\ (steps[successors[node]] > 1 -> steps[successors[node]] = steps[node] + 1)
    )
  endif;
