def drain(tank, reserve):
    while not (not tank - reserve):
        tank -= 1
