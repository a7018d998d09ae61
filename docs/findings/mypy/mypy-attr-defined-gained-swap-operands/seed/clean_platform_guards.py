import os
import sys
if not quiet and sys.platform == "win32":
    os.startfile(path)
