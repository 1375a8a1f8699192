; Bresenham's line in all eight octants.
;
;   r0:r1   X       r8:r9    Y
;   r2:r3   output  r10:r11  error
;   r4:r5   major   r12:r13  steps left
;   r6:r7   minor
;   r14     1 if X goes backwards,
;           plus 8 if the line is steep
;   r15     1 if Y goes backwards

        ld r2       ; Y moves out of the
        xch r8      ; way of printing
        ld r3
        xch r9

        stc         ; DX = |X1 - X0|
        ld r5
        sub r1
        xch r5
        ld r4
        sub r0
        xch r4
        jcn c1 gotx
        inc r14     ; it goes backwards
        stc
        ldm 0
        sub r5
        xch r5
        ldm 0
        sub r4
        xch r4

gotx:   stc         ; DY = |Y1 - Y0|
        ld r7
        sub r9
        xch r7
        ld r6
        sub r8
        xch r6
        jcn c1 goty
        inc r15     ; it goes backwards
        stc
        ldm 0
        sub r7
        xch r7
        ldm 0
        sub r6
        xch r6

goty:   stc         ; is DX below DY?
        ld r5
        sub r7
        ld r4
        sub r6
        jcn c1 begin
        ldm 8       ; then it is steep,
        add r14     ; and the two swap
        xch r14
        xch r4
        xch r6
        xch r4
        xch r5
        xch r7
        xch r5

begin:  ld r4       ; steps left = major
        xch r12
        ld r5
        xch r13
        clc         ; error = major / 2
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
        jcn c1 lower
        ld r12
        dac
        xch r12
        jcn c0 done

lower:  stc         ; error -= minor
        ld r11
        sub r7
        xch r11
        ld r10
        sub r6
        xch r10
        jcn c0 slant

        ld r14      ; a straight step
        ral
        jcn c1 alongy
        jms stepx
        jun pixel

slant:  clc         ; error += major,
        ld r11      ; and a diagonal step
        add r5
        xch r11
        ld r10
        add r4
        xch r10
        jms stepx
alongy: jms stepy
        jun pixel

stepx:  ld r14
        rar
        jcn c1 backx
        isz r1 endx
        inc r0
        bbl 0
backx:  ld r1
        dac
        xch r1
        jcn c1 endx
        ld r0
        dac
        xch r0
endx:   bbl 0

stepy:  ld r15
        rar
        jcn c1 backy
        isz r9 endy
        inc r8
        bbl 0
backy:  ld r9
        dac
        xch r9
        jcn c1 endy
        ld r8
        dac
        xch r8
endy:   bbl 0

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
