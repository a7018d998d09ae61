depth = 3,
allowed = {1, 2, 4, 2}
