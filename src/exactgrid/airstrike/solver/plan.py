"""Which tables to add and subtract in each turn. That depends on the leads alone, never on the grid.

A *table* holds a number of walks for every cell and facing.
An *anchor* is a turn in which the dog stays or changes direction. Turn 0 is one too.
A walk is *safe* if it could run straight on for ever, and *exposed* if a missile in flight would then hit it.
A missile *threatens* a stay if it is in flight then, and no later missile in flight lands as early.

Missile k hits exactly the walks whose last anchor is a stay during its flight, and whose anchor before that
precedes turn k. So the walks that stay in one turn fall into nested groups, one for each threat, and each
group lives in a table until its missile lands. docs/airstrike.md has the proof.
"""

from __future__ import annotations

from collections.abc import Sequence

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.core.compute.memory import Numbers

EMPTY = 0  # the table that is always zero
SAFE_STAYS = 1  # the walks that will be safe if they stay in the next turn
ALIVE = 2
MOVERS = 3  # 3 and 4 by turns: the walks that will be safe if they move in this facing in the next turn
FIXED_TABLES = 5


def landing_turns(leads: Sequence[int], longest_run: int) -> Numbers:
    """By the turn of its launch, when each missile lands. That is 0 for one that cannot hit."""
    turns = len(leads) + 1
    landing = zeros("i", turns + 2)
    for turn, lead in enumerate(leads, 1):
        if lead < longest_run and lead <= turns - turn:
            landing[turn] = turn + lead
    return landing


class Plan:
    """Describes one turn after another, from turn 0. No sum moves a table by more than `reach` steps.

    `tables` counts the tables used so far, and one turn adds at most `reach + 1` to it.
    """

    def __init__(self, landing: Numbers, max_tables: int) -> None:
        self.landing = landing
        self.max_tables = max_tables
        self.reach = self.longest_move()
        self.turn_size = 4 + 5 * (2 * self.reach + 6)
        self.sighted = zeros("i", len(landing))  # by missile: the safe walks at its launch
        self.exposed = zeros("i", len(landing))  # by stay: its walks that are exposed and still alive
        self.threats = zeros("i", self.reach + 1)
        room = min(max_tables, (self.reach + 3) ** 2) + self.reach + 1
        self.expiry = zeros("i", room)  # by table of exposed walks: the turn in which some of them die
        self.survivors = zeros("i", room)  # and the table of the rest
        self.spare = zeros("i", room)
        self.turn = -1
        self.oldest = 1  # the first missile that may still be in flight
        self.tables = FIXED_TABLES
        self.spares = 0
        self.safe_stays = SAFE_STAYS  # the dog starts there
        self.alive = self.safe = EMPTY

    def longest_move(self) -> int:
        steps = 1
        for turn in range(len(self.landing)):
            steps = max(steps, self.landing[turn] - turn + 1)
        return steps

    def dry_run(self, last_turn: int, sums: Numbers) -> None:
        """Note only the number of sums in each turn. Stop early if the tables become too many."""
        self.script = zeros("i", self.turn_size)
        while self.turn < last_turn and self.tables <= self.max_tables:
            self.end = 0
            self.next_turn()
            sums[self.turn] = self.end // 5

    def next_script(self, turns: int) -> Numbers:
        """The work of the next turns, each in `turn_size` numbers.

        A turn begins with four: where it ends in the script, the tables in which it leaves the living walks and the
        safe ones, and the table of movers to fill from those two. Then each sum takes five, for
        `target = base + sign * (source moved some steps)`.
        """
        script = self.script = zeros("i", turns * self.turn_size)
        with nogil:
            for index in range(turns):
                at = index * self.turn_size
                self.end = at + 4
                self.next_turn()
                self.script[at] = self.end
                self.script[at + 1] = self.alive
                self.script[at + 2] = self.safe
                self.script[at + 3] = MOVERS + self.turn % 2
        return script

    def next_turn(self) -> None:
        self.turn += 1
        self.land_missiles()
        self.safe = self.sighted[self.turn + 1] = self.take_table()
        self.add(self.safe, self.safe_stays, 1, MOVERS + 1 - self.turn % 2, 1)
        threats = self.find_threats()
        if threats:
            self.alive = self.exposed[self.turn + 1] = self.gather_exposed_stays(threats)
            self.gather_safe_stays(self.threats[0])
        else:
            self.exposed[self.turn + 1] = EMPTY
            self.add(SAFE_STAYS, self.safe, 1, EMPTY, 0)
            self.alive = self.safe_stays = SAFE_STAYS

    def land_missiles(self) -> None:
        """Drop the walks that die in this turn, and free the tables that nothing will read again."""
        for earlier in range(self.oldest, self.turn + 1):
            table = self.exposed[earlier]
            if table != EMPTY and self.expiry[table] == self.turn:
                self.exposed[earlier] = self.survivors[table]
                self.free_table(table)
            if max(self.landing[earlier], earlier) == self.turn:
                self.free_table(self.sighted[earlier])
        while self.oldest <= self.turn and self.landing[self.oldest] <= self.turn:
            self.oldest += 1

    def find_threats(self) -> int:
        """List the threats to a stay in the next turn, latest launch first, and return their number."""
        count = 0
        for missile in range(self.turn + 1, self.oldest - 1, -1):
            landing = self.landing[missile]
            if landing > self.turn and (count == 0 or landing < self.landing[self.threats[count - 1]]):
                self.threats[count] = missile
                count += 1
        return count

    def gather_exposed_stays(self, threats: int) -> int:
        """Sum the walks whose last anchor precedes the latest threat, newest anchor first.

        On the way, the sum so far gives the group that outlives each earlier threat.
        """
        latest = self.threats[0]
        everyone = self.take_table()
        total = self.safe
        if latest <= self.turn:
            total = self.add(everyone, EMPTY, 1, self.sighted[latest], self.turn + 1 - latest)
        survivors = EMPTY
        threat = 1
        for stay in range(latest - 1, self.oldest - 1, -1):
            total = self.add_stay(everyone, total, stay)
            if threat < threats and stay == self.threats[threat]:
                group = self.add(self.take_table(), total, -1, self.sighted[stay], self.turn + 1 - stay)
                survivors = self.doom(group, self.threats[threat - 1], survivors)
                threat += 1
        if total != everyone:
            self.add(everyone, total, 1, EMPTY, 0)
        return self.doom(everyone, self.threats[threats - 1], survivors)

    def gather_safe_stays(self, latest: int) -> None:
        """Sum the walks with an anchor since the latest threat was launched, and count them as alive."""
        self.safe_stays = EMPTY
        if latest <= self.turn:
            self.safe_stays = self.add(SAFE_STAYS, self.safe, -1, self.sighted[latest], self.turn + 1 - latest)
            for stay in range(latest, self.turn + 1):
                self.add_stay(SAFE_STAYS, SAFE_STAYS, stay)
            self.alive = self.add(ALIVE, self.alive, 1, SAFE_STAYS, 0)

    def add_stay(self, target: int, base: int, stay: int) -> int:
        if self.exposed[stay] == EMPTY:
            return base
        return self.add(target, base, 1, self.exposed[stay], self.turn - stay)

    def doom(self, table: int, missile: int, survivors: int) -> int:
        self.expiry[table] = self.landing[missile]
        self.survivors[table] = survivors
        return table

    def add(self, target: int, base: int, sign: int, source: int, steps: int) -> int:
        at = self.end
        self.script[at] = target
        self.script[at + 1] = base
        self.script[at + 2] = sign
        self.script[at + 3] = source
        self.script[at + 4] = steps
        self.end += 5
        return target

    def take_table(self) -> int:
        if self.spares:
            self.spares -= 1
            return self.spare[self.spares]
        self.tables += 1
        return self.tables - 1

    def free_table(self, table: int) -> None:
        self.spare[self.spares] = table
        self.spares += 1
