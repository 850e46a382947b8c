# Wythoff's game
# Take any number from one of two heaps,
# or as many from both. The lost
# positions follow the golden ratio.
# start: 9, 12

def moves(a, b):
    options = []
    for i in range(1, a + 1):
        options.append((a - i, b))
    for i in range(1, b + 1):
        options.append((a, b - i))
    for i in range(1, min(a, b) + 1):
        options.append((a - i, b - i))
    return options

def main():
    a, b = read(0, 200), readln(0, 200)
    print("YES" if wins(a, b) else "NO")
