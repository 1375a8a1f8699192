# Kept as it is typed.
x0, y0, x1, y1 = map(int, input("Ends: ").split())
print(x0, y0)
