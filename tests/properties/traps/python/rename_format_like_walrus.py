# Traps rename: `:=5` is a format here, so `width` is the global.
width = 7

def cell(text):
    padded = f"{text or width:=5}"
    return padded

print(cell(0))
