REM This program has one mistake.
REM Check It finds a line that shows it.
INPUT X0, Y0, X1, Y1
H$ = "0123456789ABCDEF"
DX = X1 - X0
DY = Y1 - Y0

FOR X = X0 TO X1
  REM Y = Y0 + K * (X - X0), rounded.
  Y = Y0 + (2*DY*(X-X0) + DX) / (2*DX)
  V = X : GOSUB HEX
  V = Y : GOSUB HEX
NEXT X
END

REM Prints V as two hex digits.
REM MID counts its positions from 0.
HEX:
  PRINT MID(H$, V / 16, 1);
  PRINT MID(H$, V MOD 16, 1);
RETURN
