REM Bresenham's line in all eight octants.
INPUT X, Y, X1, Y1
H$ = "0123456789ABCDEF"
DX = ABS(X1 - X) : SX = SGN(X1 - X)
DY = ABS(Y1 - Y) : SY = SGN(Y1 - Y)

REM Every step moves along the longer side.
MAJOR = DX : MINOR = DY
IF DY > DX THEN MAJOR = DY : MINOR = DX
D = 2 * MINOR - MAJOR

FOR I = 0 TO MAJOR
  V = X : GOSUB HEX
  V = Y : GOSUB HEX
  IF D >= 0 OR DX >= DY THEN X = X + SX
  IF D >= 0 OR DX < DY THEN Y = Y + SY
  IF D >= 0 THEN D = D - 2 * MAJOR
  D = D + 2 * MINOR
NEXT I
END

REM Prints V as two hex digits.
REM MID counts its positions from 0.
HEX:
  PRINT MID(H$, V / 16, 1);
  PRINT MID(H$, V MOD 16, 1);
RETURN
