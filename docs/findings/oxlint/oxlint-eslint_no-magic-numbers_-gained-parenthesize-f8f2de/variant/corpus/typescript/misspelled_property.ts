let sides = (0);
