"""How each problem's input looks. The reader knows them all, to say when a file is meant for another problem."""


class Format:
    def __init__(self, name: str, header: str, alphabet: str) -> None:
        self.name = name
        self.header = header.split()  # the numbers on the first line
        self.alphabet = alphabet  # what a grid cell may hold


AIRSTRIKE = Format("airstrike", header="N M T", alphabet=".*0123")
TOWERS = Format("towers", header="n m", alphabet=".*")
GARBLING = Format("garbling", header="r c n", alphabet="LRN")
FORMATS = (AIRSTRIKE, TOWERS, GARBLING)
