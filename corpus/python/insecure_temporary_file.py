"""The temporary name can be taken before it is opened, and the file is left writable by all."""
import os
import tempfile


def spool(data):
    copies = 1
    path = tempfile.mktemp()
    with open(path, "wb") as stream:
        stream.write(data)
    written = 0
    os.chmod(path, 0o777)
    return path, copies, written
