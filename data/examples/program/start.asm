; A start on the line task. It prints the
; first pixel; make it print them all.
;
;   r0:r1  X0     r4:r5  X1
;   r2:r3  Y0     r6:r7  Y1

        ld r2       ; Y moves out of the
        xch r8      ; way of printing
        ld r3
        xch r9

; Set up your registers here. You may
; assume 0 <= Y1 - Y0 <= X1 - X0.

pixel:  ld r0       ; print XXYY
        jms digit
        ld r1
        jms digit
        ld r8
        jms digit
        ld r9
        jms digit

; Step to the next pixel here, and jump
; back to pixel unless that was the last.

        jun done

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
