.macro SET name,value
.LH\name=\value
.Lt=\name+1
.endm
.macro PUT from,to
.LH\to=.LH\from
.byte .LH\from
.Lt=\to+1
.endm
.macro COPY code,lengths
.Lv=\code
.rept .Lv-.Lv/\lengths*\lengths+{shortest}
PUT %.Lt-.Lv/\lengths,%.Lt
.endr
.Lv=0
.endm
.macro B digits
.irpc c,\digits
.Lv=.Lv*64+.LD\c
.if .Lv<{common_count}||(.Lv>63)*(.Lv<{any_byte}+256)
PUT %.Lv,%.Lt
.Lv=0
{near}
{far}
.endif
.endr
.endm
.Lt=0
.irpc c,{digits}
.LD\c=.Lt
.Lt=.Lt+1
.endr
.Lt=0
.irp c,{common}
SET %.Lt,\c
.endr
.Lt={any_byte}
.rept 256
SET %.Lt,%.Lt-{any_byte}
.endr
.Lt=4096
.Lv=0
