# Kayles
# Knock down one pin, or two neighbours,
# in a row of n. That splits the row
# into two games. From 71 on, the Grundy
# values repeat every 12.
# start: 7

def leave(*rows):
    standing = [r for r in rows if r]
    return split(*standing)

def moves(n):
    return [leave(left, rest - left)
            for rest in [n - 1, n - 2]
            for left in range(rest + 1)]

def main():
    count = readln(1, 10)
    rows = read_list(count, 1, 500)
    each = [grundy(n) for n in rows]
    print("YES" if xor(each) else "NO")
