# Nim
# Take any number of stones from one
# heap. Whoever takes the last one wins.
# start: (3, 4, 5)

def moves(heaps):
    options = []
    for i, heap in enumerate(heaps):
        for left in range(heap):
            after = list(heaps)
            after[i] = left
            options.append(after)
    return options

def main():
    count = readln(1, 4)
    heaps = read_list(count, 1, 9)
    won = wins(heaps)
    print("YES" if won else "NO")
