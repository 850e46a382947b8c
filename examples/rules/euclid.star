# Euclid's game
# Take a multiple of the smaller number
# from the larger. Making a 0 wins.
# start: 7, 12

def moves(a, b):
    if a == 0 or b == 0:
        return []
    options = []
    for i in range(1, a // b + 1):
        options.append((a - i * b, b))
    for i in range(1, b // a + 1):
        options.append((a, b - i * a))
    return options

def main():
    a, b = read(1, 500), readln(1, 500)
    print("YES" if wins(a, b) else "NO")
