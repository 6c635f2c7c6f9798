"""Sets of the numbers 0 to 62, as the bits of one integer. Compiled code uses inline_bits.pxd."""


def only(member: int) -> int:
    return 1 << member


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1
