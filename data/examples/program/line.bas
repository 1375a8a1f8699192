REM Bresenham's line in integer BASIC.
REM It may assume 0 <= DY <= DX.
INPUT X0, Y0, X1, Y1
H$ = "0123456789ABCDEF"
DX = X1 - X0
DY = Y1 - Y0
Y = Y0

REM D says how far the true line is past
REM the midpoint of the next two pixels.
REM Scaled by 2 * DX, it is always whole.
D = 2 * DY - DX

FOR X = X0 TO X1
  V = X : GOSUB HEX
  V = Y : GOSUB HEX
  REM At or past the midpoint: go down.
  IF D >= 0 THEN Y = Y + 1 : D = D - 2*DX
  D = D + 2 * DY
NEXT X
END

REM Prints V as two hex digits.
REM MID counts its positions from 0.
HEX:
  PRINT MID(H$, V / 16, 1);
  PRINT MID(H$, V MOD 16, 1);
RETURN
