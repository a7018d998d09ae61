import json; import json
