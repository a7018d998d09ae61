"""The label has no value for a quiet run."""


def banner(lines, verbose):
    width = 20
    depth = 2
    if verbose:
        label = "details"
    if depth > 1:
        width = 40
    heading = label.center(width)
    return [heading, *lines]
