import json
import json
