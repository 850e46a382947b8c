# Euclid's game
# Take a multiple of the smaller number
# from the larger. Whoever makes a 0 wins.
# start: 7, 12

def moves(a, b):
    if a == 0 or b == 0:
        return []
    first = [(a - i, b)
             for i in range(b, a + 1, b)]
    second = [(a, b - i)
              for i in range(a, b + 1, a)]
    return first + second

def main():
    a, b = read(1, 500), readln(1, 500)
    print("YES" if wins(a, b) else "NO")
