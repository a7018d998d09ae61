"""A caller's text becomes part of a shell command."""
import subprocess as process


def disk_usage(folder):
    depth = 1
    command = "du -s " + folder
    seconds = 30
    done = process.run(command, shell=True, timeout=seconds, check=True)
    return done.returncode, depth


def largest(sizes):
    return max(sizes, key=lambda entry: entry[1])
