let sides = 0;
