; This program has one mistake.
; Check It finds a line that shows it.
;
;   r0:r1   X       r8:r9    Y
;   r2:r3   output  r10:r11  error
;   r4:r5   DX      r12:r13  steps left
;   r6:r7   DY
;
; A byte takes two registers, so each
; sum is done low half first, with the
; carry running on into the high half.
; In this dialect a subtraction starts
; with stc, and carry 0 means a borrow.

        ld r2       ; Y moves out of the
        xch r8      ; way of printing
        ld r3
        xch r9

        stc         ; DX = X1 - X0
        ld r5
        sub r1
        xch r5
        ld r4
        sub r0
        xch r4

        stc         ; DY = Y1 - Y0
        ld r7
        sub r9
        xch r7
        ld r6
        sub r8
        xch r6

        ld r4       ; steps left = DX
        xch r12
        ld r5
        xch r13

; The error counts down from DX / 2, so
; that it always fits in eight bits.
        clc
        ld r4
        rar
        xch r10
        ld r5
        rar
        xch r11

pixel:  ld r0       ; print XXYY
        jms digit
        ld r1
        jms digit
        ld r8
        jms digit
        ld r9
        jms digit

        ld r13      ; one step fewer;
        dac         ; a borrow from both
        xch r13     ; halves is the end
        jcn c1 right
        ld r12
        dac
        xch r12
        jcn c0 done

right:  isz r1 lower ; X = X + 1
        inc r0

lower:  clc         ; error = error - DY
        ld r11
        sub r7
        xch r11
        ld r10
        sub r6
        xch r10
        jcn c1 pixel

        clc         ; it went below 0:
        ld r11      ; error = error + DX
        add r5
        xch r11
        ld r10
        add r4
        xch r10
        isz r9 pixel ; and Y = Y + 1
        inc r8
        jun pixel

; Prints A as a hex digit. The codes of
; 0 to 9 are $30 to $39, and those of
; A to F are $41 to $46.
digit:  xch r3
        ldm 9
        stc
        sub r3      ; borrows if above 9
        ldm 3
        jcn c1 emit
        ldm 7       ; 10 + 7 leaves 1
        add r3
        xch r3
        ldm 4
emit:   xch r2
        jms $3e0
        bbl 0

done:
