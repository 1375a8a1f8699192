# A start on the line task. It prints the
# first pixel; make it print them all.
x0, y0, x1, y1 = map(int, input().split())

print(x0, y0)

# Your loop goes here. Unless the task says
# more, 0 <= y1 - y0 <= x1 - x0.
