def banner(lines, verbose):
    width = 20
    if verbose:
        label = "details"
    heading = label.center(width)
