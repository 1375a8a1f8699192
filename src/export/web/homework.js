/*
 * Leads a pupil through the steps that Tessera recorded for each trace, and writes down their
 * entries as an .answers file. It knows no algorithm, and marks nothing.
 */
/* global readData, byId, format, Pictures, showChoices, findChoice */
"use strict";

/**
 * A step has choices, or a number to type, or neither if it is the end. Only with feedback does it
 * have mistakes. A pupil's inputs are the places of their choices, and the numbers that they typed.
 *
 * @typedef {Choice & {entry: string, next: number, mistake?: string, mark?: number[]}} Way
 * @typedef {{word: string, next: number, right?: number, mistakes?: Record<string, string>}} Typing
 * @typedef {View & {prompt?: string, hint?: string, choices?: Way[], number?: Typing}} Step
 * @typedef {{seed: number, variants: {puzzle: string, start: number}[], steps: Step[], store: Store,
 *            label: string, allowsUndo: boolean}} Trace
 * @typedef {{title: string, instructions: string, trace?: Trace}} Task
 * @typedef {{inputs: number[], hints: number}} Work
 * @typedef {{pupil: string, task: number, works: Work[]}} Desk
 */

const FIRST_STAND_IN = 900;

/**
 * @type {{id: string, title: string, instructions: string, hasFeedback: boolean, tasks: Task[],
 *         words: Record<string, string>}}
 */
let assignment;

/** @type {Desk} */
let desk;
let isPaused = false; /* at a mistake, until the pupil has read why */
let isKept = true;
let isHandedIn = true;

/* The work */

/**
 * As tsr_assignment_task_choose_variant() does, since the teacher's Tessera must find the same.
 *
 * @param {Trace} trace
 */
function findVariant(trace) {
  let hash = 2166136261;

  for (const byte of new TextEncoder().encode(`${trace.seed} ${desk.pupil}`)) {
    hash = Math.imul(hash ^ byte, 16777619);
  }
  return trace.variants[(Math.imul(hash, 2654435761) >>> 27) % trace.variants.length];
}

/**
 * @param {Step} step
 * @param {number} input
 * @returns {{entry: string, next: number, mistake?: string, mark?: number[]}}
 */
function take(step, input) {
  const {word, next, right, mistakes} = step.number || {word: "", next: 0};
  const mistake = mistakes && input !== right ? mistakes[input] || mistakes[""] : undefined;

  return step.choices ? step.choices[input] : {entry: `${word} ${input}${mistake ? " corrected" : ""}`, next, mistake};
}

/**
 * The ways that the inputs take, and the step that they lead to.
 *
 * @param {Trace} trace
 * @param {number[]} inputs
 */
function follow(trace, inputs) {
  let step = trace.steps[findVariant(trace).start];
  const ways = inputs.map((input) => {
    const way = take(step, input);

    step = trace.steps[way.next];
    return way;
  });

  return {ways, step};
}

/**
 * The first task after that one which the page holds, or -1.
 *
 * @param {number} index
 */
function findNextTrace(index) {
  return assignment.tasks.findIndex((task, i) => i > index && task.trace);
}

/** @param {number} index */
function isFinished(index) {
  const trace = assignment.tasks[index].trace;
  return trace !== undefined && !follow(trace, desk.works[index].inputs).step.prompt;
}

function writeAnswers() {
  const lines = [`assignment: ${assignment.title}`, `pupil: ${desk.pupil}`];

  assignment.tasks.forEach(({trace}, index) => {
    const {inputs, hints} = desk.works[index];

    if (trace && inputs.length + hints > 0) {
      lines.push("", `task: ${index + 1}`, `puzzle: ${findVariant(trace).puzzle}`);
      lines.push(...hints > 0 ? [`hints: ${hints}`] : []);
      lines.push(...follow(trace, inputs).ways.map((way) => `| ${way.entry}`));
    }
  });
  return lines.join("\n") + "\n";
}

/* Keeping it. A browser may have no storage to give, and then throws. */

/** @param {string} pupil */
function nameShelf(pupil) {
  return `tessera ${assignment.id} ${pupil.toLowerCase()}`;
}

function save() {
  try {
    localStorage.setItem(nameShelf(desk.pupil), JSON.stringify(desk));
    sessionStorage.setItem(assignment.id, desk.pupil);
    isKept = true;
  } catch (error) {
    isKept = false;
  }
}

/**
 * @param {string} [pupil] without one, whoever was last at work in this tab
 * @returns {Desk | null}
 */
function load(pupil) {
  try {
    return JSON.parse(localStorage.getItem(nameShelf(pupil || sessionStorage.getItem(assignment.id) || "")) || "null");
  } catch (error) {
    return null;
  }
}

/* Showing it */

/**
 * Puts the pupil's own numbers in place of the stand-ins.
 *
 * @param {string} text
 */
function fillIn(text) {
  const inputs = desk.works[desk.task].inputs;

  return assignment.hasFeedback ? text : text.replace(/\b9\d\d\b/g, (digits) => {
    const input = inputs[Number(digits) - FIRST_STAND_IN];
    return input === undefined ? digits : String(input).replace("-", "−");
  });
}

/** @param {Record<string, boolean>} controls each id, and whether it shows */
function reveal(controls) {
  for (const id of ["typing", "go-on", "next-task", "hint", "undo"]) {
    byId(id).hidden = !controls[id];
  }
}

function showList() {
  const options = assignment.tasks.map((task, index) => {
    const sign = isFinished(index) ? "✓" : desk.works[index].inputs.length > 0 ? "◐" : "○";
    return new Option(`${task.trace ? sign : "–"} ${index + 1}. ${task.title}`, String(index));
  });
  const progress = format(assignment.words.progress, assignment.tasks.filter((_, i) => isFinished(i)).length,
    assignment.tasks.filter((task) => task.trace).length);

  byId("tasks").replaceChildren(...options);
  byId("tasks").value = String(desk.task);
  byId("state").textContent = `${progress}. ${assignment.words[isKept ? "kept" : "unkept"]}`;
}

/** @param {Trace} trace */
function showTrace(trace) {
  const inputs = desk.works[desk.task].inputs;
  const all = follow(trace, inputs).ways;
  const {ways, step} = follow(trace, isPaused ? inputs.slice(0, -1) : inputs);
  const last = all[all.length - 1];
  const ending = assignment.hasFeedback
    ? format(assignment.words.score, all.filter((way) => !way.mistake).length, all.length)
    : assignment.words.finished;

  new Pictures(trace.store).show({...step, description: fillIn(step.description)}, trace.label);
  byId("picture").querySelectorAll("text").forEach((text) => {
    text.textContent = fillIn(text.textContent || "");
  });
  ways.forEach((way) => way.mark && Pictures.mark("trail", way.mark));
  showChoices((step.choices || []).map((way) => ({...way, labelHtml: fillIn(way.labelHtml)})), isPaused ? null : enter);
  byId("speech").textContent = step.prompt ? fillIn(step.prompt) : ending;
  if (assignment.hasFeedback && last) {
    byId("verdict").textContent = isPaused ? last.mistake || "" : last.mistake ? "" : assignment.words.right;
  }
  byId("hint").onclick = () => giveHint(step.hint || "");
  reveal({
    "typing": !isPaused && step.number !== undefined,
    "go-on": isPaused,
    "next-task": !step.prompt && findNextTrace(desk.task) >= 0,
    "hint": !isPaused && step.hint !== undefined,
    "undo": trace.allowsUndo && inputs.length > 0,
  });
}

function show() {
  const {trace, instructions} = assignment.tasks[desk.task];

  showList();
  byId("caption").textContent = instructions;
  byId("verdict").textContent = byId("hint-text").textContent = byId("number").value = "";
  byId("picture").toggleAttribute("hidden", !trace);
  if (trace) {
    showTrace(trace);
    return;
  }
  byId("side").toggleAttribute("hidden", true);
  byId("speech").textContent = assignment.words.needsTessera;
  showChoices([], null);
  reveal({"next-task": findNextTrace(desk.task) >= 0});
}

/* Saves and shows a change, and puts the keyboard where the next thing is to be done. */
function proceed() {
  save();
  show();

  const next = ["typing", "go-on", "next-task"].find((id) => !byId(id).hidden);
  const control = next ? byId(next === "typing" ? "number" : next) : byId("choices").querySelector("button");
  (control || byId("hand-in")).focus();
}

/* What the pupil does */

/** @param {number} input */
function enter(input) {
  const trace = /** @type {Trace} */ (assignment.tasks[desk.task].trace);
  const inputs = desk.works[desk.task].inputs;

  isPaused = take(follow(trace, inputs).step, input).mistake !== undefined;
  isHandedIn = false;
  inputs.push(input);
  proceed();
}

/** @param {string} hint */
function giveHint(hint) {
  if (!byId("hint-text").textContent) {
    desk.works[desk.task].hints++;
    save();
  }
  byId("hint-text").textContent = hint;
}

/** @param {number} index */
function turnTo(index) {
  desk.task = index;
  isPaused = false;
}

/** @param {Desk | null} seated */
function seat(seated) {
  byId("welcome").hidden = seated !== null;
  document.querySelectorAll(".desk").forEach((part) => part.toggleAttribute("hidden", !seated));
  byId("name").value = "";
  if (seated === null) {
    byId("name").focus();
    return;
  }
  desk = seated;
  byId("pupil").textContent = desk.pupil;
  turnTo(desk.task);
  proceed();
}

/* The name is tidied as Tessera would, since it chooses the variants. */
function begin() {
  const pupil = byId("name").value.normalize("NFC").replace(/[\s\p{Cc}]+/gu, " ").trim();
  const kept = pupil ? load(pupil) : null;

  if (pupil && (!kept || confirm(format(assignment.words.isThatYou, kept.pupil)))) {
    seat(kept || {pupil, task: findNextTrace(-1), works: assignment.tasks.map(() => ({inputs: [], hints: 0}))});
  }
}

function handIn() {
  const link = document.createElement("a");

  link.href = URL.createObjectURL(new Blob([writeAnswers()], {type: "application/octet-stream"}));
  link.download = `${assignment.title} - ${desk.pupil}.answers`;
  link.click();
  isHandedIn = true;
  byId("state").textContent = assignment.words.handedIn;
}

function signOut() {
  if (!isKept && !isHandedIn) {
    handIn();
  }
  if (isKept) {
    sessionStorage.removeItem(assignment.id);
  }
  seat(null);
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "go-on": () => {
    isPaused = false;
    proceed();
  },
  "next-task": () => {
    turnTo(findNextTrace(desk.task));
    proceed();
  },
  "undo": () => {
    desk.works[desk.task].inputs.pop();
    proceed();
  },
  "minus": () => {
    byId("number").value = `-${byId("number").value}`.replace(/^-[-−]/, "");
    byId("number").focus();
  },
  "hand-in": handIn,
  "sign-out": signOut,
};

Object.entries(BUTTONS).forEach(([id, action]) => byId(id).addEventListener("click", action));
byId("welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  begin();
});
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(Number(byId("number").value.replace("−", "-")));
});
byId("tasks").addEventListener("change", () => {
  turnTo(Number(byId("tasks").value));
  save();
  show();
});
addEventListener("keydown", (event) => {
  const trace = byId("welcome").hidden && !isPaused && assignment.tasks[desk.task].trace;
  const index = findChoice(trace && follow(trace, desk.works[desk.task].inputs).step.choices || [], event);

  if (index >= 0) {
    event.preventDefault();
    enter(index);
  }
});
addEventListener("beforeunload", (event) => {
  if (!isKept && !isHandedIn) {
    event.preventDefault();
  }
});

/* Another tab has gone on with this pupil's work, which must not be written over. */
addEventListener("storage", (event) => {
  if (byId("welcome").hidden && event.key === nameShelf(desk.pupil) && event.newValue) {
    desk = {...JSON.parse(event.newValue), task: desk.task};
    isPaused = false;
    show();
  }
});
readData().then((data) => {
  assignment = data;
  byId("instructions").textContent = assignment.instructions;
  seat(load());
});
