def open_port(server, port):
    (setattr(server, "port", port))
