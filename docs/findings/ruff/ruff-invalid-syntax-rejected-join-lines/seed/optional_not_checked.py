import re as patterns
offset = 0
match = patterns.match(r"(\d+)\.", text)
