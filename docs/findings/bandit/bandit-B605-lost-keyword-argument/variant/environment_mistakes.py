import os
def tidy(name):
    return os.popen(cmd="/bin/tar cf all.tar *").read()
