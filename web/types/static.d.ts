/** The static page starts with `puzzles`, to which `later` adds. `documents` is a whole library, with fonts and workbooks. */
type LibraryName = "puzzles" | "later" | "documents";
