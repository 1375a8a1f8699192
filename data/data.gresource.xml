<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tessera/Tessera">
    <file>examples/assignment/backtracking.assignment</file>
    <file>examples/assignment/depth-and-limits.assignment</file>
    <file>examples/assignment/estimates-and-a-star.assignment</file>
    <file>examples/assignment/lines-from-integers.assignment</file>
    <file>examples/assignment/parity-and-search.assignment</file>
    <file>examples/assignment/states-and-paths.assignment</file>
    <file>examples/lesson/backtracking.lesson</file>
    <file>examples/lesson/depth-and-limits.lesson</file>
    <file>examples/lesson/estimates-and-a-star.lesson</file>
    <file>examples/lesson/lines-from-integers.lesson</file>
    <file>examples/lesson/parity-and-search.lesson</file>
    <file>examples/lesson/states-and-paths.lesson</file>
    <file>examples/slide/ways-to-write.slide</file>
    <file>examples/taquin/classic.taquin</file>
    <file>examples/taquin/recording.taquin</file>
    <file>examples/taquin/four-moves.taquin</file>
    <file>examples/taquin/eight.taquin</file>
    <file>examples/taquin/swapped.taquin</file>
    <file>examples/taquin/small-search.taquin</file>
    <file>examples/taquin/greedy-astray.taquin</file>
    <file>examples/taquin/overestimate.taquin</file>
    <file>examples/taquin/shorter-way.taquin</file>
    <file>examples/taquin/five.taquin</file>
    <file>examples/taquin/twelve-moves.taquin</file>
    <file>examples/taquin/twenty-four.taquin</file>
    <file>examples/track/two-gaps.board</file>
    <file>examples/track/grand-tour.board</file>
    <file>examples/track/one-straight-short.board</file>
    <file>examples/track/loop.board</file>
    <file>examples/track/black-box.board</file>
    <file>examples/levels/01-the-first-slide.board</file>
    <file>examples/levels/02-round-the-corner.board</file>
    <file>examples/levels/03-make-way.board</file>
    <file>examples/levels/04-the-farther-goal.board</file>
    <file>examples/levels/05-change-places.board</file>
    <file>examples/levels/06-nothing-to-chance.board</file>
    <file>examples/levels/07-islands.board</file>
    <file>examples/levels/08-who-goes-where.board</file>
    <file>examples/levels/09-riveted.board</file>
    <file>examples/levels/10-musical-chairs.board</file>
    <file>examples/levels/11-the-staircase.board</file>
    <file>examples/levels/12-fetch-or-buy.board</file>
    <file>examples/levels/13-crossroads.board</file>
    <file>examples/levels/14-one-step-back.board</file>
    <file>examples/levels/15-the-maze.board</file>
    <file>examples/levels/16-a-single-plan.board</file>
    <file>examples/levels/17-many-plans.board</file>
    <file>examples/levels/18-the-siding.board</file>
    <file>examples/levels/19-two-holes.board</file>
    <file>examples/levels/20-so-near-so-far.board</file>
    <file>examples/levels/21-narrow-places.board</file>
    <file>examples/levels/22-one-hole.board</file>
    <file>examples/levels/23-the-roundabout.board</file>
    <file>examples/levels/24-the-long-haul.board</file>
    <file>examples/levels/25-out-of-order.board</file>
    <file>examples/levels/26-leapfrog.board</file>
    <file>examples/levels/27-four-covers.board</file>
    <file>examples/levels/28-the-hidden-middle.board</file>
    <file>examples/levels/29-chance-in-the-box.board</file>
    <file>examples/line/first.line</file>
    <file>examples/line/eight-by-five.line</file>
    <file>examples/line/long.line</file>
    <file>examples/line/steep.line</file>
    <file>examples/program/line.bas</file>
    <file>examples/program/line.asm</file>
    <file>examples/program/line.py</file>
    <file>examples/program/line.c</file>
    <file>examples/program/octants.bas</file>
    <file>examples/program/octants.asm</file>
    <file>examples/program/octants.py</file>
    <file>examples/program/octants.c</file>
    <file>examples/program/start.py</file>
    <file>examples/program/start.c</file>
    <file>examples/program/start.bas</file>
    <file>examples/program/start.asm</file>
    <file>examples/program/bug-last-pixel.bas</file>
    <file>examples/program/bug-rounding.bas</file>
    <file>examples/program/bug-slope.bas</file>
    <file>examples/program/bug-borrow.asm</file>
    <file>examples/program/bug-carry.asm</file>
    <file>languages/tessera-4004.lang</file>
    <file>languages/tessera-basic.lang</file>
    <file>examples/sphinx/arrow.sphinx</file>
    <file>examples/sphinx/axe.sphinx</file>
    <file>examples/sphinx/blunt.sphinx</file>
    <file>examples/sphinx/boulder.sphinx</file>
    <file>examples/sphinx/bridge.sphinx</file>
    <file>examples/sphinx/camel.sphinx</file>
    <file>examples/sphinx/candle.sphinx</file>
    <file>examples/sphinx/cat.sphinx</file>
    <file>examples/sphinx/chisel.sphinx</file>
    <file>examples/sphinx/crow.sphinx</file>
    <file>examples/sphinx/crystal.sphinx</file>
    <file>examples/sphinx/dinosaur.sphinx</file>
    <file>examples/sphinx/dog.sphinx</file>
    <file>examples/sphinx/doorstop.sphinx</file>
    <file>examples/sphinx/dove.sphinx</file>
    <file>examples/sphinx/duck.sphinx</file>
    <file>examples/sphinx/easiest-hexagon.sphinx</file>
    <file>examples/sphinx/even-trapezium.sphinx</file>
    <file>examples/sphinx/fan.sphinx</file>
    <file>examples/sphinx/fir-tree.sphinx</file>
    <file>examples/sphinx/fish.sphinx</file>
    <file>examples/sphinx/flint.sphinx</file>
    <file>examples/sphinx/fox.sphinx</file>
    <file>examples/sphinx/giraffe.sphinx</file>
    <file>examples/sphinx/haystack.sphinx</file>
    <file>examples/sphinx/heptagon.sphinx</file>
    <file>examples/sphinx/hexagon.sphinx</file>
    <file>examples/sphinx/horse.sphinx</file>
    <file>examples/sphinx/house.sphinx</file>
    <file>examples/sphinx/kangaroo.sphinx</file>
    <file>examples/sphinx/key.sphinx</file>
    <file>examples/sphinx/kite.sphinx</file>
    <file>examples/sphinx/leaf.sphinx</file>
    <file>examples/sphinx/leaning-trapezium.sphinx</file>
    <file>examples/sphinx/leaning-triangle.sphinx</file>
    <file>examples/sphinx/letter-y.sphinx</file>
    <file>examples/sphinx/loaf.sphinx</file>
    <file>examples/sphinx/long-rectangle.sphinx</file>
    <file>examples/sphinx/mound.sphinx</file>
    <file>examples/sphinx/mountains.sphinx</file>
    <file>examples/sphinx/mushroom.sphinx</file>
    <file>examples/sphinx/parallelogram.sphinx</file>
    <file>examples/sphinx/pebble.sphinx</file>
    <file>examples/sphinx/pediment.sphinx</file>
    <file>examples/sphinx/pencil-stub.sphinx</file>
    <file>examples/sphinx/pennant.sphinx</file>
    <file>examples/sphinx/plank.sphinx</file>
    <file>examples/sphinx/rabbit.sphinx</file>
    <file>examples/sphinx/ramp.sphinx</file>
    <file>examples/sphinx/ribbon.sphinx</file>
    <file>examples/sphinx/rocket.sphinx</file>
    <file>examples/sphinx/sailing-boat.sphinx</file>
    <file>examples/sphinx/seal.sphinx</file>
    <file>examples/sphinx/shirt.sphinx</file>
    <file>examples/sphinx/short-rectangle.sphinx</file>
    <file>examples/sphinx/slanting-parallelogram.sphinx</file>
    <file>examples/sphinx/sphinx.sphinx</file>
    <file>examples/sphinx/squirrel.sphinx</file>
    <file>examples/sphinx/swan.sphinx</file>
    <file>examples/sphinx/tent.sphinx</file>
    <file>examples/sphinx/triangle.sphinx</file>
    <file>examples/sphinx/two-islands.sphinx</file>
    <file>examples/sphinx/two-parts.sphinx</file>
    <file>examples/sphinx/wedge.sphinx</file>
    <file>examples/sphinx/whale.sphinx</file>
    <file>examples/sphinx/window.sphinx</file>
  </gresource>
  <gresource prefix="/org/tessera/Tessera/icons/scalable/apps">
    <file alias="org.tessera.Tessera.svg">icons/org.tessera.Tessera.svg</file>
    <file alias="tessera-taquin-symbolic.svg">icons/tessera-taquin-symbolic.svg</file>
    <file alias="tessera-track-symbolic.svg">icons/tessera-track-symbolic.svg</file>
    <file alias="tessera-pen-symbolic.svg">icons/tessera-pen-symbolic.svg</file>
    <file alias="tessera-highlighter-symbolic.svg">icons/tessera-highlighter-symbolic.svg</file>
    <file alias="tessera-eraser-symbolic.svg">icons/tessera-eraser-symbolic.svg</file>
    <file alias="tessera-pointer-symbolic.svg">icons/tessera-pointer-symbolic.svg</file>
    <file alias="tessera-slide-symbolic.svg">icons/tessera-slide-symbolic.svg</file>
    <file alias="tessera-breakpoint.svg">icons/tessera-breakpoint.svg</file>
    <file alias="tessera-next.svg">icons/tessera-next.svg</file>
    <file alias="tessera-problem.svg">icons/tessera-problem.svg</file>
    <file alias="tessera-line-symbolic.svg">icons/tessera-line-symbolic.svg</file>
    <file alias="tessera-sphinx-symbolic.svg">icons/tessera-sphinx-symbolic.svg</file>
  </gresource>
</gresources>
