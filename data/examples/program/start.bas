REM A start on the line task. It prints the
REM first pixel; make it print them all.
INPUT X0, Y0, X1, Y1
H$ = "0123456789ABCDEF"

X = X0 : Y = Y0
V = X : GOSUB HEX
V = Y : GOSUB HEX

REM Your loop goes here. You may assume
REM that 0 <= Y1 - Y0 <= X1 - X0.

END

REM Prints V as two hex digits.
REM MID counts its positions from 0.
HEX:
  PRINT MID(H$, V / 16, 1);
  PRINT MID(H$, V MOD 16, 1);
RETURN
