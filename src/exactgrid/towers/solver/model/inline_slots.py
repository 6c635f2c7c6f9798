"""Nothing imports this. Its .pxd holds the functions of slots.py in the only form that Cython inlines elsewhere."""
