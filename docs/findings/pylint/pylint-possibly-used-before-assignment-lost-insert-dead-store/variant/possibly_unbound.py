def banner(lines, verbose):
    width = 20
    if verbose:
        label = "details"
        spare9 = label
    heading = label.center(width)
