"""What a layout and a cut are. This is a directed Steiner formulation, and these are the solver's words for it.

length        of a link: the distance between its cells, rounded up. It is the least power that can send over it.
reply         the least power that the receiver must have: the link's length under the two-way rule, and otherwise 1
ring p        the cells at length p from a cell
slot          a cell with a power, as one number. A slot's *LP value* says how far the cell has that power or more.
terminal      a cell that must have a tower: a building, or a relay that a branch has forced
root          a building, as a rule a central one. Each useful tower has a *parent*, the next on its way to the root.
sink          where all those ways end: the root's parent, an extra cell after the last
column        a slot with a parent. It leads to its *target*: the parent's slot at the reply power.
arc           a column with just the power that its link needs
cut           a set of columns, of which every valid layout uses at least one. Those columns *cross* it.
potential     a height for each slot, which stands for the nested cuts at all its levels
reduced cost  of a column: its tower's cost, less the prices of the cuts that it crosses. A *tight* column has none.
node          a part of the search: the layouts whose powers lie in given ranges
incumbent     the cheapest valid layout so far
effort        work done, counted in steps of roughly a nanosecond. It is never clocked, so that runs repeat.
"""
