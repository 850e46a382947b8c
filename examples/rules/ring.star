# Round a ring, with draws
# A token goes 2 or 5 steps round a ring
# of cells. Whoever lands on 0 wins. If
# neither can force that, it is a draw.
# start: 8, 14

def moves(at, size):
    return [((at + step) % size, size)
            for step in [2, 5]]

def valid(at, size):
    return at >= 0 and at < size

def result(at, size):
    return LOSS if at == 0 else None

def main():
    size = read(2, 1000)
    at = readln(1, size - 1)
    words = {WIN: "Win", LOSS: "Lose",
             DRAW: "Draw"}
    print(words[outcome(at, size)])
