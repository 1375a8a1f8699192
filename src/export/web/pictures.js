/* What both kinds of page share: their data, their pictures, and the choices of a question. */
/* exported readData, byId, format, Pictures, showChoices, findChoice */
"use strict";

/**
 * The first shape of a picture is its view box and its background, and the rest are SVG elements.
 * A picture is the number of an earlier one, or -1, and then its changes from that.
 *
 * @typedef {{images: string, shapes: string[], pictures: number[][]}} Store
 * @typedef {{picture: number, side?: number, description: string}} View
 * @typedef {{key: string, labelHtml: string, box?: number[]}} Choice
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/* The page says what it needs until this has worked. */
async function readData() {
  const text = atob(byId("data").textContent || "");
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

  byId("unready").remove();
  document.body.className = "";
  return data;
}

/**
 * Fills in a translated text, as printf does.
 *
 * @param {string} text
 * @param {...(string|number)} values
 */
function format(text, ...values) {
  let next = 0;
  return text.replace(/%(?:(\d)\$)?[us]/g, (_, place) => String(values[place ? place - 1 : next++]));
}

class Pictures {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    byId("images").innerHTML = `<defs>${store.images}</defs>`;
  }

  /**
   * @param {number} number
   * @returns {number[]}
   */
  listShapes(number) {
    const [earlier, ...changes] = this.store.pictures[number];
    const base = earlier < 0 ? [] : this.listShapes(earlier);
    const shapes = [];

    for (let i = 0; i < changes.length; i++) {
      if (changes[i] >= 0) {
        shapes.push(changes[i]);
      } else {
        const start = -1 - changes[i++];
        base.slice(start, start + changes[i]).forEach((shape) => shapes.push(shape));
      }
    }
    return shapes;
  }

  /**
   * @param {Element} svg
   * @param {number} number
   */
  draw(svg, number) {
    const [setting, ...elements] = this.listShapes(number).map((shape) => this.store.shapes[shape]);
    const [x, y, width, height, background] = setting.split(" ");
    const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
    const viewBox = `${x} ${y} ${width} ${height}`;

    svg.setAttribute("viewBox", viewBox);
    svg.innerHTML = `<rect class="f${background}" x="-9999" y="-9999" width="19999" height="19999"/>` +
      `<svg ${box} viewBox="${viewBox}">${elements.join("")}</svg>`;
  }

  /**
   * @param {View} view
   * @param {string} label
   */
  show(view, label) {
    this.draw(byId("picture"), view.picture);
    byId("picture").setAttribute("aria-label", `${label}. ${view.description}`);
    byId("side").toggleAttribute("hidden", view.side === undefined);
    if (view.side !== undefined) {
      this.draw(byId("side"), view.side);
    }
  }

  /**
   * Lays a rectangle over the main picture.
   *
   * @param {string} kind
   * @param {number[]} box
   */
  static mark(kind, box) {
    const [x, y, width, height] = box;

    byId("picture").insertAdjacentHTML(
      "beforeend", `<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}"/>`);
    return /** @type {Element} */ (byId("picture").lastElementChild);
  }
}

/**
 * Each choice gets a button, and can also be touched on the picture. Returns the buttons.
 *
 * @param {Choice[]} choices
 * @param {((index: number) => void) | null} choose null once they are spent
 */
function showChoices(choices, choose) {
  const hadFocus = byId("choices").contains(document.activeElement);
  const buttons = choices.map((choice, index) => {
    const button = document.createElement("button");

    button.innerHTML = `<b></b> ${choice.labelHtml}`;
    button.children[0].textContent = choice.key;
    if (choose === null) {
      button.setAttribute("aria-disabled", "true");
      return button;
    }
    button.addEventListener("click", () => choose(index));
    if (choice.box) {
      Pictures.mark("target", choice.box).addEventListener("click", () => choose(index));
    }
    return button;
  });

  byId("choices").replaceChildren(...buttons);
  if (hadFocus && choose !== null && buttons.length > 0) {
    buttons[0].focus();
  }
  return buttons;
}

/**
 * The place of the choice whose letter has been pressed, or -1.
 *
 * @param {Choice[]} choices
 * @param {KeyboardEvent} event
 */
function findChoice(choices, event) {
  const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey && !event.repeat &&
    !(event.target instanceof HTMLSelectElement);

  return choices.findIndex((choice) => isPlain && choice.key === event.key.toUpperCase());
}
