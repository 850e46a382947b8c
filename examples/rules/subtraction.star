# Take 1, 3 or 4
# Take 1, 3 or 4 stones from a heap of
# n. Whoever cannot move loses. Wrap the
# strip at 7 to see the pattern.
# start: 24

def moves(n):
    return [n - take
            for take in [1, 3, 4]
            if take <= n]

def main():
    n = readln(0, 1e18)
    print("YES" if wins(n) else "NO")
