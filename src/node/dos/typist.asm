; Stays resident under DOSBox while QBasic runs a program. It gives the input that the host has appended to it, by the
; rules of basic/typist.ts, and writes what it sees to files. `npm run typist` assembles it into typist-code.ts.
        cpu 386
        org 100h
        jmp near install

; The host fills these in.
top     dw 0                    ; the end of the input
limit   dd 0                    ; the most ticks that may pass without input being taken

KEY     equ 1                   ; an item is its kind, a byte and a word: the shift flags and the key,
CLICK   equ 2                   ; the button, and the column and row,
DELAY   equ 3                   ; or the ticks

TICKS_BEFORE_INPUT equ 4
TICKS_OF_REST equ 40
TICKS_HELD equ 2

old08   dd 0
old10   dd 0
old16   dd 0
old21   dd 0
old33   dd 0
loaded  db 0
started db 0
done    db 0
asked   db 0
urgent  db 0                    ; the last item was a pause
pausing dw 0
editing dw 0                    ; ticks since QBasic's editor came up, plus one
still   dw 0
since   dd 0                    ; ticks since the last input
sum     dw 0
next    dw input
buttons dw 0
events  times 6 db 0            ; presses of each button, and then releases
where   dd 0

output  db 'D:\OUTPUT.BIN', 0
editor  db 'D:\EDITOR.BIN', 0
verdict db 'D:\STATE.TXT', 0
state   db 0
colours times 17 + 64 * 3 db 0

; QBasic reads the program, and hooks the keyboard if its editor comes up. SYSTEM ends the process.
on21:   cmp ah, 3Fh
        jne .editor
        mov byte [cs:loaded], 1
.editor:
        cmp ax, 2516h
        jne .exit
        mov word [cs:editing], 1
.exit:  cmp ah, 4Ch
        jne .pass
        push ax
        mov al, 'E'
        call finish
        pop ax
.pass:  jmp far [cs:old21]

; It reads the palette's page before it shows the program's screen, and before it hides it.
; Every edition blanks the last row with function 9 before it says "Press any key to continue".
on10:   cmp byte [cs:loaded], 0
        je .pass
        cmp ax, 101Ah
        jne .prompt
        cmp word [cs:editing], 0
        jne .pass
        mov byte [cs:asked], 0
        bts word [cs:started], 0
        jnc .pass
        call save_output
.prompt:
        cmp ax, 0920h
        jne .pass
        push bp
        mov bp, sp
        cmp word [bp + 10], -1  ; its saved place in the program, which CLS has and the prompt has not
        pop bp
        jne .pass
        push ax
        mov al, 'E'
        call finish
        pop ax
.pass:  jmp far [cs:old10]

on16:   mov byte [cs:asked], 1
        jmp far [cs:old16]

; The driver keeps the pointer's place. The buttons are ours, and the pointer is never shown.
on33:   cmp ax, 1
        je .done
        cmp ax, 3
        je .state
        cmp ax, 5
        je .count
        cmp ax, 6
        je .count
        jmp far [cs:old33]
.state: pushf
        call far [cs:old33]
        mov bx, [cs:buttons]
        jmp .asked
.count: and bx, 3
        imul ax, 3
        add bx, ax
        xor ax, ax
        xchg al, [cs:events - 15 + bx]
        mov bx, ax
        mov ax, [cs:buttons]
        mov cx, [cs:where]
        mov dx, [cs:where + 2]
.asked: mov byte [cs:asked], 1
.done:  iret

on08:   pushf
        call far [cs:old08]
        pusha
        push ds
        push es
        push cs
        pop ds
        push 40h
        pop es
        cld
        call tick
        pop es
        pop ds
        popa
        iret

tick:   cmp word [editing], 0
        jne await_dialog
        cmp byte [started], 0
        je .out
        call watch
        inc dword [since]
        cmp dword [since], TICKS_HELD
        jne .held
        call let_go
.held:  cmp word [pausing], 0
        je .items
        dec word [pausing]
        jnz .out
.items: mov si, [next]
        cmp si, [top]
        je .none
        cmp byte [si], DELAY
        je give
        cmp byte [urgent], 0
        jne give
        cmp byte [asked], 0
        je .limit
        cmp word [still], TICKS_BEFORE_INPUT
        jae give
        jmp .limit
.none:  mov al, 'R'
        cmp byte [urgent], 0
        jne finish
        cmp byte [asked], 0
        je .limit
        mov al, 'W'
        cmp word [still], TICKS_OF_REST
        jae finish
.limit: mov eax, [since]
        cmp eax, [limit]
        mov al, 'R'
        jae finish
.out:   ret

await_dialog:
        inc word [editing]
        cmp word [editing], 8
        jne .out
        mov dx, editor
        call save
        mov al, 'X'
        cmp byte [started], 0
        jne tell
        mov al, 'L'
        jmp tell
.out:   ret

; Counts the ticks for which the visible page has stood still.
watch:  mov si, [es:4Eh]
        mov cx, [es:4Ch]
        shr cx, 1
        xor dx, dx
        push ds
        push 0B800h
        pop ds
.add:   lodsw
        rol dx, 3
        add dx, ax
        loop .add
        pop ds
        inc word [still]
        cmp dx, [sum]
        je .same
        mov [sum], dx
        mov word [still], 0
.same:  ret

let_go: mov byte [es:17h], 0
        bsf bx, [buttons]
        jz .out
        inc byte [events + 3 + bx]
        mov word [buttons], 0
.out:   ret

give:   add word [next], 4
        mov word [still], 0
        mov dword [since], 0
        mov ax, [si + 2]
        cmp byte [si], DELAY
        sete [urgent]
        jne .press
        mov [pausing], ax
        test ax, ax
        jz tick.items
        ret
.press: call let_go
        mov byte [asked], 0
        movzx bx, byte [si + 1]
        cmp byte [si], CLICK
        je .click
        mov [es:17h], bl
        mov cx, ax
        mov ah, 5
        pushf
        call far [old16]
        jmp .after
.click: bts [buttons], bx
        inc byte [events + bx]
        movzx dx, ah
        shl dx, 3
        mov cl, al
        mov ax, 640
        div byte [es:4Ah]
        mul cl
        mov cx, ax
        mov [where], cx
        mov [where + 2], dx
        mov ax, 4
        int 33h
.after: mov si, [next]
        cmp si, [top]
        je .out
        cmp byte [si], DELAY
        je give
.out:   ret

; Saves the screen, and then the state in AL: Ended, Waiting, Running, X for an error, or L for one in loading.
finish: call save_output
tell:   cmp byte [cs:done], 0
        jne .out
        pusha
        push ds
        push cs
        pop ds
        mov byte [done], 1
        mov [state], al
        mov dx, verdict
        call create
        mov cx, 1
        mov dx, state
        call write
        mov ah, 3Eh
        int 21h
        pop ds
        popa
.out:   ret

save_output:
        push dx
        mov dx, output
        call save
        pop dx
        ret

; Writes to the file named at DX: the BIOS's 256 bytes, 17 attribute registers, 64 colours, and the visible page.
save:   cmp byte [cs:done], 0
        jne .out
        pusha
        push ds
        push es
        push cs
        pop ds
        push cs
        pop es
        push dx
        mov ax, 1009h
        mov dx, colours
        int 10h
        mov ax, 1017h
        xor bx, bx
        mov cx, 64
        mov dx, colours + 17
        int 10h
        pop dx
        call create
        push 40h
        pop ds
        mov si, [4Eh]
        mov cx, 256
        xor dx, dx
        call write
        push cs
        pop ds
        mov cx, 17 + 64 * 3
        mov dx, colours
        call write
        push 0B800h
        pop ds
        mov cx, 8000
        mov dx, si
        call write
        mov ah, 3Eh
        int 21h
        pop es
        pop ds
        popa
.out:   ret

create: mov ah, 3Ch
        xor cx, cx
        int 21h
        mov bx, ax
        ret

write:  mov ah, 40h
        int 21h
        ret

%macro hook 1
        mov ax, 35%{1}h
        int 21h
        mov [old%1], bx
        mov [old%1 + 2], es
        mov ax, 25%{1}h
        mov dx, on%1
        int 21h
%endmacro

; The clock starts at midnight on 1 January 1992, as the machine's own does.
install:
        mov ah, 2Bh
        mov cx, 1992
        mov dx, 0101h
        int 21h
        mov ah, 1
        xor cx, cx
        xor dx, dx
        int 1Ah
        hook 08
        hook 10
        hook 16
        hook 33
        hook 21
        mov dx, [top]
        int 27h

input:
