"""How to judge a towers layout: any valid one of least cost is right."""

from exactgrid.core.verdicts import Status, Verdict
from exactgrid.towers.problem import Problem, is_two_way
from exactgrid.towers.rules import Network, malformed_layout, read_powers
lazy from exactgrid.towers.referee import Referee


def compare(
    problem: Problem, output: str, answer: str | None, links: str = "one-way", referee: Referee | None = None
) -> Verdict:
    """Without a referee, as in a package's validator, there must be an answer."""

    def hint(cost: int, fits_other_rule: bool) -> str:
        return referee.other_rule_hint(cost) if referee and fits_other_rule else ""

    if answer is not None:
        fault = malformed_layout(problem, answer) or Network(problem, read_powers(answer), links).fault()
        if fault:
            return Verdict(Status.FAILED, f"bad answer: {fault}")
    fault = malformed_layout(problem, output)
    if fault:
        return Verdict(Status.MALFORMED_OUTPUT, fault)
    powers = read_powers(output)
    cost = problem.cost(powers)
    fault = Network(problem, powers, links).fault()
    if fault:
        fits_other_rule = is_two_way(links) and not Network(problem, powers, "one-way").fault()
        return Verdict(Status.WRONG_ANSWER, fault + hint(cost, fits_other_rule))
    if answer is None:
        assert referee
        rival = referee.challenge(cost)
        best, bound = rival.cost, rival.lower_bound
    else:
        best = bound = problem.cost(read_powers(answer))
    if cost < bound:
        return Verdict(Status.FAILED, f"the output costs {cost}, which beats the answer's {bound}")
    if cost == bound:
        return Verdict(Status.OK, f"cost {cost}")
    if cost <= best:
        return Verdict(Status.FAILED, f"undecided in time: the layout is valid and costs {cost}; the bound is {bound}")
    if best > bound:
        return Verdict(Status.WRONG_ANSWER, f"the layout costs {cost}, but a valid {links} layout costs {best}")
    fits_other_rule = not is_two_way(links) and not Network(problem, powers, "two-way").fault()
    reason = f"the layout costs {cost}, but the {links} optimum is {best}"
    return Verdict(Status.WRONG_ANSWER, reason + hint(cost, fits_other_rule))
