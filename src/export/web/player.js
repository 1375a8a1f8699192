/* Plays the frames that Tessera recorded. It knows no algorithm. */
/* global readData, byId, format, Pictures, showChoices, findChoice */
"use strict";

/**
 * A frame that has choices asks a question, and the next one answers it.
 *
 * @typedef {Choice & {isRight: boolean, feedbackHtml: string}} Answer
 * @typedef {View & {step: number, speechHtml: string, code?: string, line?: number,
 *                   values?: string[], choices?: Answer[]}} Frame
 * @typedef {{number: number, title: string, label: string, captionHtml: string,
 *            frames: Frame[]}} Scene
 */

const STEP_MILLISECONDS = 900;

/** @type {{store: Store, scenes: Scene[], words: Record<string, string>}} */
let recording;
/** @type {Pictures} */
let pictures;
/** @type {Scene} */
let scene;

/** @type {Map<Frame, number>} The first choice that was made at each question. */
const firstTries = new Map();
let place = 0;
let timer = 0;

/**
 * @param {string} tag
 * @param {string} text
 */
function makeElement(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** @param {Frame} frame */
function showInspector(frame) {
  const codes = scene.frames.slice(0, place + 1).filter((earlier) => earlier.code !== undefined);
  const code = codes.length > 0 && codes[codes.length - 1].code;
  const lines = code ? code.trimEnd().split("\n").map((line) => makeElement("li", line)) : [];
  const lit = lines[frame.line === undefined ? -1 : frame.line];
  const values = frame.values || [];

  byId("inspector").hidden = lines.length + values.length === 0;
  byId("code").replaceChildren(...lines);
  byId("values").replaceChildren(...values.map((text, i) => makeElement(i % 2 ? "dd" : "dt", text)));
  if (lit) {
    lit.setAttribute("aria-current", "step");
    byId("code").scrollTop = lit.offsetTop - byId("code").clientHeight / 2;
  }
}

/**
 * @param {Frame} question the frame before the present one
 * @param {Answer[]} choices
 * @param {number} chosen or -1, if the question was passed
 */
function showOutcome(question, choices, chosen) {
  const outcome = chosen < 0 ? scene.frames[place].speechHtml : choices[chosen].feedbackHtml;

  byId("speech").innerHTML = `${question.speechHtml}<br><b>${outcome}</b>`;
  showChoices(choices, null).forEach((button, index) => {
    button.classList.toggle("right", choices[index].isRight);
    if (choices[index].isRight || index === chosen) {
      button.children[0].prepend(choices[index].isRight ? "✓ " : "✗ ");
    }
  });
}

/** @param {Frame} frame */
function showControls(frame) {
  const last = scene.frames[scene.frames.length - 1];
  const position = format(recording.words.stepOf, frame.step, last.step);
  const right = [...firstTries].filter(([asked, index]) => (asked.choices || [])[index].isRight);
  const tally = firstTries.size > 0 ? format(recording.words.tally, right.length, firstTries.size) : "";
  const hasSteps = last.step > scene.frames[0].step;
  const index = recording.scenes.indexOf(scene);

  byId("timeline").hidden = byId("play").hidden = !hasSteps;
  byId("timeline").max = String(scene.frames.length - 1);
  byId("timeline").value = String(place);
  byId("timeline").setAttribute("aria-valuetext", position);
  byId("place").textContent = [hasSteps ? position : "", tally].filter(Boolean).join(" · ");
  byId("scenes").value = String(index);
  byId("back").setAttribute("aria-disabled", String(place === 0 && index === 0));
  byId("next").setAttribute("aria-disabled", String(frame === last && index === recording.scenes.length - 1));
}

/** @param {number} chosen what was answered to get here, or -1 */
function show(chosen = -1) {
  const frame = scene.frames[place];
  const before = scene.frames[place - 1];

  byId("heading").textContent = scene.title;
  byId("caption").innerHTML = scene.captionHtml;
  pictures.show(frame, scene.label);
  if (before && before.choices) {
    showOutcome(before, before.choices, chosen);
  } else {
    byId("speech").innerHTML = frame.speechHtml;
    showChoices(frame.choices || [], answer);
  }
  showInspector(frame);
  showControls(frame);
}

/* The address always leads back to the present step. Browsers limit how often it may change. */
let linking = 0;
function updateLink() {
  const prefix = recording.scenes.length > 1 ? `scene=${scene.number}&` : "";

  clearTimeout(linking);
  linking = setTimeout(() => history.replaceState(null, "", `#${prefix}step=${scene.frames[place].step}`), 300);
}

function followLink() {
  const wanted = new URLSearchParams(location.hash.slice(1));

  scene = recording.scenes.find((one) => one.number === Number(wanted.get("scene"))) || recording.scenes[0];
  place = scene.frames.findIndex((frame) => frame.step >= Number(wanted.get("step")));
  place = place < 0 ? scene.frames.length - 1 : place;
  show();
}

/**
 * Past either end of a scene, it goes to the one beside it.
 *
 * @param {number} wanted
 * @param {number} chosen
 */
function goTo(wanted, chosen = -1) {
  const direction = wanted < 0 ? -1 : Number(wanted >= scene.frames.length);
  const neighbour = recording.scenes[recording.scenes.indexOf(scene) + direction];

  if (neighbour) {
    scene = neighbour;
    place = [scene.frames.length - 1, wanted, 0][direction + 1];
    show(chosen);
    updateLink();
    if (byId("choices").hasChildNodes()) {
      byId("choices").scrollIntoView({block: "nearest"});
    }
  }
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = recording.words.play;
}

/** @param {number} wanted */
function seek(wanted) {
  pause();
  goTo(wanted);
}

/** @param {number} index */
function answer(index) {
  if (!firstTries.has(scene.frames[place])) {
    firstTries.set(scene.frames[place], index);
  }
  goTo(place + 1, index);
  byId("next").focus({preventScroll: true});
}

/* It stops at a question, and at the end of the scene. */
function playOn() {
  goTo(place + 1 < scene.frames.length ? place + 1 : 0);
  if (scene.frames[place].choices || place + 1 === scene.frames.length) {
    pause();
  }
}

function togglePlay() {
  if (timer) {
    pause();
    return;
  }
  timer = setInterval(playOn, STEP_MILLISECONDS);
  byId("play").textContent = recording.words.pause;
  playOn();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, number>} */
  const places = {
    ArrowRight: place + 1, PageDown: place + 1, ArrowLeft: place - 1, PageUp: place - 1,
    Home: 0, End: scene.frames.length - 1,
  };
  const choice = findChoice(scene.frames[place].choices || [], event);

  if (choice >= 0) {
    answer(choice);
  } else if (event.key in places && !event.altKey && !event.metaKey && event.target !== byId("scenes")) {
    event.preventDefault();
    seek(places[event.key]);
  }
}

readData().then((data) => {
  recording = data;
  pictures = new Pictures(recording.store);
  byId("scenes").hidden = recording.scenes.length === 1;
  byId("scenes").append(...recording.scenes.map((one, i) => new Option(`${one.number}. ${one.title}`, String(i))));
  byId("scenes").addEventListener("change", () => {
    scene = recording.scenes[Number(byId("scenes").value)];
    seek(0);
  });
  byId("timeline").addEventListener("input", () => seek(Number(byId("timeline").value)));
  byId("back").addEventListener("click", () => seek(place - 1));
  byId("next").addEventListener("click", () => seek(place + 1));
  byId("play").addEventListener("click", togglePlay);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followLink);
  followLink();
});
