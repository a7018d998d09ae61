"""The file is opened without an encoding and never closed."""
import os.path as paths


def count_lines(folder, name):
    count = 0
    stream = open(paths.join(folder, name))
    header = 1
    for line in stream:
        if line.strip():
            count += 1
    return count - header
