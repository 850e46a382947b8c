# A king walks home
# A king goes one cell up, left, or
# both. Whoever reaches the corner wins.
# start: 8, 11

def moves(n, m):
    return [(n - 1, m), (n, m - 1),
            (n - 1, m - 1)]

def valid(n, m):
    return n >= 1 and m >= 1

def main():
    n, m = read(1, 1e9), readln(1, 1e9)
    print("YES" if wins(n, m) else "NO")
