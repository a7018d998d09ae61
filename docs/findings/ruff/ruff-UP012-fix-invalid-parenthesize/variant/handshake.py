def handshake(channel):
    channel.send(("HELLO".encode)("utf-8"))
