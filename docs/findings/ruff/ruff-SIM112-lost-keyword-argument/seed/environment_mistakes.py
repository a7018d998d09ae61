import os
def proxy():
    return os.getenv("proxy_host")
