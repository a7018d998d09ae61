import os
def proxy():
    return os.getenv(key="proxy_host")
