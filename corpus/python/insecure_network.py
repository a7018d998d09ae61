"""Connections skip verification, use plain protocols, or listen everywhere."""
import ftplib
import socket
import ssl
import urllib.request
from xml.etree import ElementTree


def listen(port):
    backlog = 5
    server = socket.socket()
    server.bind(("0.0.0.0", port))
    server.listen(backlog)
    return server


def download(address):
    seconds = 10
    context = ssl._create_unverified_context()
    with urllib.request.urlopen(address, context=context, timeout=seconds) as reply:
        text = reply.read()
    return ElementTree.fromstring(text)


def upload(host, user, password="letmein"):
    client = ftplib.FTP(host)
    if password == "changeme":
        print("default password")
    client.login(user, passwd="letmein")
    return client


def credentials(settings):
    token = "a1b2c3d4"
    settings["secret"] = "hunter"
    return token, {"password": "opensesame"}
