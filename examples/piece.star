# Codeforces 36D: a piece goes one down, one right, or k along the diagonal.
def moves(n, m, k):
    return [(n - 1, m, k), (n, m - 1, k), (n - k, m - k, k)]

def valid(n, m, k):
    return min(n, m, k) >= 1

def main():
    t, k = read(1, 20), readln(1, 1e9)
    for _ in range(t):
        print("+" if wins(read(1, 1e9), readln(1, 1e9), k) else "-")
