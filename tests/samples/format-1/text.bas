REM Frozen #1: é
name: PRINT "a"
	GOTO name