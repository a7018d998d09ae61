import copy
import os
saved = copy.copy(os.environ)
