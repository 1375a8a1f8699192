; Frozen #1: é
format: ldm 9
	jun format