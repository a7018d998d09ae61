"""Settings are read under names in the wrong case, and scratch files get fixed places."""

import os
import re
import subprocess
import tempfile
import urllib.request


def proxy():
    return os.getenv("proxy_host")


def spool_folder():
    return tempfile.mkdtemp(suffix="", prefix="spool", dir="/tmp")


def notes():
    with urllib.request.urlopen("https://example.org/notes") as reply:
        return reply.read()


def tidy(name):
    subprocess.Popen("/bin/chmod 600 *", shell=True)
    subprocess.check_call(["/bin/rm", name])
    return os.popen("/bin/tar cf all.tar *").read()


def read_all(path):
    with open(path, "r") as stream:
        return re.sub("old", "new", stream.read())


def whole(count):
    return round(7, 0) + int(round(count, 0))


def flattened(rows):
    return sum(rows, [])
