/*
 * Leads a pupil through the steps that Tessera recorded for each trace, and writes down their
 * entries as an .answers file. It knows no algorithm, and marks nothing.
 */
/* global readData, byId, format, Pictures, showChoices, findChoice, Locker */
"use strict";

/**
 * A step has choices, or a number to type, or neither if it is the end. Only with feedback does it
 * have mistakes. A pupil's inputs are the places of their choices, and the numbers that they typed.
 *
 * @typedef {Choice & {entry: string, next: number, mistake?: string, mark?: number[]}} Transition
 * @typedef {{word: string, next: number, right?: number, mistakes?: Record<string, string>}} Typing
 * @typedef {View & {prompt?: string, hint?: string, choices?: Transition[], number?: Typing}} Step
 * @typedef {{id: string, seed: number, variants: {puzzle: string, start: number}[], steps: Step[], store: Store,
 *            label: string}} Trace
 * @typedef {{title: string, instructions: string, trace?: Trace}} Task
 */

/**
 * @type {{id: string, formerId: string, title: string, instructions: string, hasFeedback: boolean, tasks: Task[],
 *         firstPlaceholder: number, words: Record<string, string>}}
 */
let assignment;

/** @type {Locker} */
let locker;

/** @type {State} */
let state;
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

  for (const byte of new TextEncoder().encode(`${trace.seed} ${state.pupil}`)) {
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
 * The transitions that the inputs take, and the step that they lead to.
 *
 * @param {Trace} trace
 * @param {number[]} inputs
 */
function follow(trace, inputs) {
  let step = trace.steps[findVariant(trace).start];
  const transitions = inputs.map((input) => {
    const transition = take(step, input);

    step = trace.steps[transition.next];
    return transition;
  });

  return {transitions, step};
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
  return trace !== undefined && !follow(trace, state.works[index].inputs).step.prompt;
}

function writeAnswers() {
  const lines = [`assignment: ${assignment.title}`, `pupil: ${state.pupil}`];

  assignment.tasks.forEach(({trace}, index) => {
    const {inputs, hints} = state.works[index];

    if (trace && inputs.length + hints > 0) {
      lines.push("", `task: ${index + 1}`, `puzzle: ${findVariant(trace).puzzle}`);
      lines.push(...hints > 0 ? [`hints: ${hints}`] : []);
      lines.push(...follow(trace, inputs).transitions.map((transition) => `| ${transition.entry}`));
    }
  });
  return lines.join("\n") + "\n";
}

function save() {
  isKept = locker.save(state);
}

/* Showing it */

/**
 * Puts the pupil's own numbers in place of the placeholders.
 *
 * @param {string} text
 */
function fillIn(text) {
  const inputs = state.works[state.task].inputs;

  return assignment.hasFeedback ? text : text.replace(/\b\d{3}\b/g, (digits) => {
    const input = inputs[Number(digits) - assignment.firstPlaceholder];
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
    const sign = isFinished(index) ? "✓" : state.works[index].inputs.length > 0 ? "◐" : "○";
    return new Option(`${task.trace ? sign : "–"} ${index + 1}. ${task.title}`, String(index));
  });
  const progress = format(assignment.words.progress, assignment.tasks.filter((_, i) => isFinished(i)).length,
    assignment.tasks.filter((task) => task.trace).length);

  byId("tasks").replaceChildren(...options);
  byId("tasks").value = String(state.task);
  byId("state").textContent = `${progress}. ${assignment.words[isKept ? "kept" : "unkept"]}`;
}

/** @param {Trace} trace */
function showTrace(trace) {
  const inputs = state.works[state.task].inputs;
  const all = follow(trace, inputs).transitions;
  const {transitions, step} = follow(trace, isPaused ? inputs.slice(0, -1) : inputs);
  const last = all[all.length - 1];
  const ending = assignment.hasFeedback
    ? format(assignment.words.score, all.filter((transition) => transition.mistake).length)
    : assignment.words.finished;

  new Pictures(trace.store).show({...step, description: fillIn(step.description)}, trace.label);
  byId("picture").querySelectorAll("text").forEach((text) => {
    text.textContent = fillIn(text.textContent || "");
  });
  transitions.forEach((transition) => transition.mark && Pictures.mark("trail", transition.mark));
  showChoices((step.choices || []).map((choice) => ({...choice, labelHtml: fillIn(choice.labelHtml)})),
    isPaused ? null : enter);
  byId("speech").textContent = step.prompt ? fillIn(step.prompt) : ending;
  if (assignment.hasFeedback && last) {
    byId("verdict").textContent = isPaused ? last.mistake || "" : last.mistake ? "" : assignment.words.right;
  }
  byId("hint").onclick = () => giveHint(step.hint || "");
  reveal({
    "typing": !isPaused && step.number !== undefined,
    "go-on": isPaused,
    "next-task": !step.prompt && findNextTrace(state.task) >= 0,
    "hint": !isPaused && step.hint !== undefined,
    "undo": !assignment.hasFeedback && inputs.length > 0,
  });
}

function show() {
  const {trace, instructions} = assignment.tasks[state.task];

  showList();
  byId("caption").textContent = instructions;
  byId("verdict").textContent = byId("hint-text").textContent = byId("number").value = "";
  byId("copying").hidden = true;
  byId("picture").toggleAttribute("hidden", !trace);
  if (trace) {
    showTrace(trace);
    return;
  }
  byId("side").toggleAttribute("hidden", true);
  byId("speech").textContent = assignment.words.needsTessera;
  showChoices([], null);
  reveal({"next-task": findNextTrace(state.task) >= 0});
}

/* Saves and shows a change. The keyboard goes to the choices as a whole, so a stray Enter picks none. */
function proceed() {
  save();
  show();

  const next = ["typing", "go-on", "next-task"].find((id) => !byId(id).hidden);
  byId(next === "typing" ? "number" : next || (byId("choices").hasChildNodes() ? "choices" : "hand-in")).focus();
}

/* What the pupil does */

/** @param {number} input */
function enter(input) {
  const trace = /** @type {Trace} */ (assignment.tasks[state.task].trace);
  const inputs = state.works[state.task].inputs;

  isPaused = take(follow(trace, inputs).step, input).mistake !== undefined;
  isHandedIn = false;
  inputs.push(input);
  proceed();
}

/** @param {string} hint */
function giveHint(hint) {
  if (!byId("hint-text").textContent) {
    state.works[state.task].hints++;
    save();
  }
  byId("hint-text").textContent = hint;
}

/** @param {number} index */
function turnTo(index) {
  state.task = index;
  isPaused = false;
}

/** @param {State | null} loaded */
function setState(loaded) {
  byId("welcome").hidden = loaded !== null;
  document.querySelectorAll(".desk").forEach((part) => part.toggleAttribute("hidden", !loaded));
  byId("name").value = "";
  byId("checking").hidden = true;
  if (loaded === null) {
    byId("name").focus();
    return;
  }
  state = loaded;
  byId("pupil").textContent = state.pupil;
  turnTo(state.task);
  proceed();
}

/* It is tidied as Tessera would, since it chooses the variants. */
function readName() {
  return byId("name").value.replace(/[\s\p{Cc}\p{NChar}\u180E]+/gu, " ").normalize("NFC").trim();
}

function begin() {
  const pupil = readName();
  const kept = pupil ? locker.load(pupil) : null;

  if (kept) {
    byId("is-that-you").textContent = format(assignment.words.isThatYou, kept.pupil);
    byId("checking").hidden = false;
    byId("checking").focus();
  } else if (pupil) {
    setState({pupil, task: findNextTrace(-1), works: assignment.tasks.map(() => ({inputs: [], hints: 0}))});
  }
}

function askForAnotherName() {
  byId("checking").hidden = true;
  byId("name").setCustomValidity(assignment.words.addToName);
  byId("name").reportValidity();
  byId("name").setCustomValidity("");
}

/* A page cannot tell that a course site has blocked its download, so the answers are there to copy too. */
function handIn() {
  const link = document.createElement("a");

  byId("answers").value = writeAnswers();
  link.href = URL.createObjectURL(new Blob([byId("answers").value], {type: "application/octet-stream"}));
  link.download = `${assignment.title} - ${state.pupil}.answers`;
  link.click();
  isHandedIn = true;
  byId("state").textContent = assignment.words.handedIn;
  byId("copying").hidden = false;
}

function signOut() {
  if (!isKept && !isHandedIn) {
    handIn();
  } else {
    locker.signOut();
    setState(null);
  }
}

/* Another tab may go on with this pupil's work, which must not be written over. */
function catchUp() {
  const kept = isKept && byId("welcome").hidden && locker.load(state.pupil);

  if (kept && JSON.stringify(kept.works) !== JSON.stringify(state.works)) {
    state.works = kept.works;
    isPaused = false;
    show();
  }
}

/**
 * A course site's frame may forbid forms, and then there is no submit event. Enter clicks the button all the same.
 *
 * @param {string} field
 * @param {() => void} action
 */
function submit(field, action) {
  if (byId(field).reportValidity()) {
    action();
  }
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "begin": () => submit("name", begin),
  "me": () => setState(locker.load(readName())),
  "not-me": askForAnotherName,
  "enter": () => submit("number", () => enter(Number(byId("number").value.replace("−", "-")))),
  "go-on": () => {
    isPaused = false;
    proceed();
  },
  "next-task": () => {
    turnTo(findNextTrace(state.task));
    proceed();
  },
  "undo": () => {
    state.works[state.task].inputs.pop();
    proceed();
  },
  "minus": () => {
    byId("number").value = `-${byId("number").value}`.replace(/^-[-−]/, "");
    byId("number").focus();
  },
  "hand-in": handIn,
  "sign-out": signOut,
};

Object.entries(BUTTONS).forEach(([id, action]) => byId(id).addEventListener("click", (event) => {
  event.preventDefault();
  action();
}));
byId("name").addEventListener("input", () => {
  byId("checking").hidden = true;
});
byId("tasks").addEventListener("change", () => {
  turnTo(Number(byId("tasks").value));
  save();
  show();
});
addEventListener("keydown", (event) => {
  const trace = byId("welcome").hidden && !isPaused && assignment.tasks[state.task].trace;
  const index = findChoice(trace && follow(trace, state.works[state.task].inputs).step.choices || [], event);

  if (index >= 0) {
    event.preventDefault();
    enter(index);
  }
});

/* A double click or a held key would answer the next question unseen. */
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target !== byId("undo")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);
addEventListener("keydown", (event) => {
  if (event.repeat && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
  }
});
addEventListener("beforeunload", (event) => {
  if (!isKept && !isHandedIn) {
    event.preventDefault();
  }
});

Locker.wait().then(readData).then((data) => {
  assignment = data;
  locker = new Locker(assignment.id, assignment.formerId, assignment.tasks.map(({trace}) => trace ? trace.id : ""));
  byId("instructions").textContent = assignment.instructions;
  setState(locker.load());
  addEventListener("storage", catchUp);

  /* Back can bring a page out of memory as it was, having heard nothing meanwhile. */
  addEventListener("pageshow", (event) => event.persisted && isKept && setState(locker.load()));
});
