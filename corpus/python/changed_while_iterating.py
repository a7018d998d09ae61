"""The list shrinks under the loop that walks it."""


def active_ports():
    ports = [22, 0, 0, 80]
    removed = 0
    closed = 0
    for port in ports:
        if port == closed:
            ports.remove(port)
            removed += 1
    return ports, removed
