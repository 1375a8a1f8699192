/* Where does the ball come out: of the next tile, or of the hidden tiles that it is entering? */
#pragma once

#include "run/tsr-question.h"
#include "tsr-ball.h"

/* A choice's place is the middle of a tile's side, in half tiles from the board's corner. */
void tsr_ball_ask(const TsrBall *ball, const TsrBoard *board, TsrQuestion *question);

/* Offers the three other sides of a tile that the ball enters, in the order of TsrSide. */
void tsr_ball_ask_about_tile(TsrVisit next, TsrQuestion *question);
