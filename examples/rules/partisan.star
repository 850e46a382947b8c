# Different moves for each player
# Side 0 takes 1 or 4 stones, and side 1
# takes 2 or 3. Whose turn it is is part
# of the position.
# start: 11, 0

def moves(n, side):
    if side == 0:
        return [(n - 1, 1), (n - 4, 1)]
    return [(n - 2, 0), (n - 3, 0)]

def valid(n, side):
    return n >= 0 and side in (0, 1)

def main():
    n = readln(0, 1e5)
    print("YES" if wins(n, 0) else "NO")
