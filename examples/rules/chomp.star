# Chomp
# Eat a square of chocolate, and all
# above it and to its right. The bottom
# left one is poison. A position is the
# heights of the columns.
# start: (3, 3, 3, 3)

def bite(bar, x, y):
    rest = [min(h, y) for h in bar[x:]]
    return list(bar[:x]) + rest

def moves(bar):
    return [bite(bar, x, y)
            for x in range(len(bar))
            for y in range(bar[x])
            if x + y > 0]

def main():
    count = readln(1, 6)
    bar = read_list(count, 1, 6)
    bar = sorted(bar, reverse=True)
    print("YES" if wins(bar) else "NO")
