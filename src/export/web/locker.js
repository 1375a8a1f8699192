/* Where a homework page keeps its pupils' work: in the browser, which may have no storage to give, and then throws. */
/* exported Locker */
"use strict";

/**
 * A state has a work for each task. What is stored has one for each trace, under that trace's id, so that it outlasts
 * changes to the other tasks.
 *
 * @typedef {{inputs: number[], hints: number}} Work
 * @typedef {{pupil: string, task: number, works: Work[]}} State
 * @typedef {{pupil: string, task: string | number, works: Record<string, Work>}} Stored
 */

class Locker {
  /**
   * Chromium's local storage stays empty and keeps nothing if a page touches it, or only listens to it, before the
   * browser has taken note of the page. IndexedDB answers no sooner than that.
   */
  static async wait() {
    const PATIENCE_MILLISECONDS = 5000;

    try {
      await Promise.race([indexedDB.databases(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS))]);
    } catch (error) {
      /* This is another browser, or one with no storage, which save() finds out. */
    }
  }

  /**
   * Names that differ only in case, accents or punctuation may be one pupil's, and so lead to one work.
   *
   * @param {string} id
   * @param {string} pupil
   */
  static makeKey(id, pupil) {
    return `tessera ${id} ${pupil.normalize("NFKD").replace(/[\p{Diacritic}\p{P}\s]/gu, "").toLowerCase()}`;
  }

  /**
   * @param {string} id
   * @param {string} pupil
   * @returns {Stored | null}
   */
  static read(id, pupil) {
    return JSON.parse(localStorage.getItem(Locker.makeKey(id, pupil)) || "null");
  }

  /**
   * @param {string} id the assignment's
   * @param {string} formerId under which works may be stored by their tasks' places
   * @param {string[]} traceIds for each task; empty if the page does not hold it
   */
  constructor(id, formerId, traceIds) {
    this.id = id;
    this.formerId = formerId;
    this.traceIds = traceIds;
  }

  /**
   * Returns whether it is kept.
   *
   * @param {State} state
   */
  save(state) {
    try {
      const {works} = Locker.read(this.id, state.pupil) || {works: /** @type {Stored["works"]} */ ({})};

      this.traceIds.forEach((id, index) => id && (works[id] = state.works[index]));
      localStorage.setItem(Locker.makeKey(this.id, state.pupil),
        JSON.stringify({pupil: state.pupil, task: this.traceIds[state.task], works}));
      sessionStorage.setItem(this.id, state.pupil);
      return true;
    } catch (error) {
      return false;
    }
  }

  /**
   * @param {string} [pupil] without one, whoever is at work in this tab
   * @returns {State | null}
   */
  load(pupil) {
    try {
      const name = pupil || sessionStorage.getItem(this.id);
      const found = name ? [Locker.read(this.id, name), Locker.read(this.formerId, name)] : [];
      const newest = found[0] || found[1];

      if (!newest) {
        return null;
      }

      /* Another spelling of the name has other variants. */
      const [byTrace, byPlace] = found.map((stored) => stored && stored.pupil === newest.pupil ? stored.works : {});
      const works = this.traceIds.map((id, index) => byTrace[id] || byPlace[index] || {inputs: [], hints: 0});
      const place = typeof newest.task === "number" ? newest.task : this.traceIds.indexOf(newest.task);

      return {pupil: newest.pupil, task: place >= 0 ? place : this.traceIds.findIndex(Boolean), works};
    } catch (error) {
      return null;
    }
  }

  signOut() {
    try {
      sessionStorage.removeItem(this.id);
    } catch (error) {
      /* Then nobody was remembered. */
    }
  }
}
