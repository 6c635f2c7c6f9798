"""Nothing imports this. Its .pxd holds the functions of bits.py in the only form that Cython inlines elsewhere."""
