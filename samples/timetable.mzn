% Five lessons go into four periods, and two may run at once. These wishes cannot all be met.
int: periods = 4;
var 1..periods: maths; var 1..periods: music; var 1..periods: art; var 1..periods: sport; var 1..periods: history;

constraint forall(period in 1..periods)(
  count([maths, music, art, sport, history], period) <= 2
);
constraint maths < music;
constraint music < art;
constraint history != maths;
constraint art < sport;
constraint sport != periods;

solve satisfy;
