# separate-tokens: outside brackets a line end ends the statement, and an f-string prints its own blanks.
from math import (floor, pi)

total = (1 + 2) - floor(pi)
text = "a" "b"
print(f"{total+1=}", text, [total, -1])
