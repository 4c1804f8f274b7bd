% MiniZinc's library has a file of this name, which must win over this one.
constraint false;
