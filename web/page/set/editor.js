// Changes a draft with the library's tools. It knows the tool in hand and what is selected, and no rule of any puzzle.

import { TYPING_PAUSE } from "../board/keys.js";
import { run } from "../solver.js";
import { say } from "../words.js";
import { lostInPassing, lostPieces } from "./aside.js";
import { bordersAfter, changeOf, choosing, pictureAfter } from "./gestures.js";
import { redraw } from "./regions.js";
import { SELECT } from "./stage.js";

/** @import { Draft } from "./draft.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Tool} tool */
export const isColoured = ({ keys }) => keys.some((key) => key.startsWith("#"));
/** @param {Tool} tool */
export const drawsBorders = ({ gesture }) => gesture === "borders" || gesture === "paint";

/** Such a tool draws on no place. @param {Tool} tool */
export const isPlaceless = ({ gesture }) => gesture === "grid" || gesture === "text";

/** The keys that end a clue with a direction, by the names of the real ones. @type {Record<string, string>} */
export const ARROW_SIGNS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

export class Editor {
  /** @type {Selected | undefined} */
  selection;
  /** Why the last change was refused. */
  problem = "";
  /** What the edits have lost, such as comments. @type {string[]} */
  omissions = [];
  /** What the last edit has switched off unasked. @type {OffPiece[]} */
  setAside = [];
  /** After a tap that found no place, keys must not change what is at the cursor. */
  hasMissed = false;
  /** The colour that each tool was last used with. @type {Record<string, string>} */
  #colours = {};
  #queue = Promise.resolve();
  #waiting = 0;
  #lastKeyTime = 0;

  /** @param {Draft} draft @param {Stage} stage @param {{refresh: () => Promise<void>, render: () => void}} screen @param {AbortSignal} signal */
  constructor(draft, stage, screen, signal) {
    this.draft = draft;
    this.stage = stage;
    this.screen = screen;
    this.signal = signal;
  }

  /** Actions wait for each other, since each needs the puzzle that the last one gave. @param {() => unknown} action */
  act(action) {
    const board = this.stage.board.element;
    const carryOut = async () => {
      this.problem = "";
      try {
        if (!this.signal.aborted) await action();
      } catch (error) {
        this.problem = error instanceof Error ? error.message : "";
      }
      if (!this.signal.aborted) this.screen.render();
      board.ariaBusy = String(--this.#waiting > 0);
    };
    this.#waiting++;
    board.ariaBusy = "true";
    return (this.#queue = this.#queue.then(carryOut));
  }

  /** What was known of another version does not hold for the next. */
  forget() {
    [this.selection, this.omissions, this.setAside] = [undefined, [], []];
  }

  /** @param {object} fields @param {Version} version */
  request(fields, { family, text }) {
    return run({ command: "edit", puzzle: { family }, input: text, ...fields }, this.signal);
  }

  /**
   * It tells whether the edit was made. `losses` finds the pieces that are to be kept, switched off.
   * @param {{remove?: string[], [field: string]: unknown}} fields Those of a request to edit.
   * @param {{base?: Version, before?: Setting, cause?: unknown, more?: Partial<Version>, losses?: (before: Setting, after: Setting) => OffPiece[]}} how
   */
  async edit(fields, { base = this.draft.now, before = this.stage.setting, cause, more, losses } = {}) {
    const [{ draft }, version] = [this, this.draft.now];
    const report = await this.request(fields, base);
    // What was typed into the text meanwhile must not be overwritten.
    if (draft.now !== version) return false;
    if (cause !== this.selection?.base) this.selection = undefined;
    [this.omissions, this.setAside] = [report.notes ?? [], []];
    const isOwn = base.isOwn || (!base.goesOn && before?.doubts.length === 0);
    if (report.puzzle !== version.text || more) draft.change({ ...base, text: report.puzzle, ...(isOwn && { isOwn }), ...more }, cause);
    const changed = draft.now;
    await this.screen.refresh();
    if (draft.now !== changed) return false;
    const after = this.stage.setting;
    const lost = (this.setAside = (before && after && losses?.(before, after).filter(({ id }) => !fields.remove?.includes(id))) || []);
    if (lost.length > 0) draft.describe({ off: [...(changed.off ?? []).filter((old) => lost.every(({ id }) => id !== old.id)), ...lost] });
    return true;
  }

  /** @param {Tool} tool @param {Change} change @param {Selected} [earlier] The selection that it goes on from. */
  select(tool, change, earlier) {
    const { base = { ...this.draft.now }, setting = this.stage.setting, isApplied } = earlier ?? {};
    if (setting) this.selection = { ...change, tool, base, setting, isApplied };
    this.hasMissed = false;
  }

  miss() {
    [this.selection, this.hasMissed] = [undefined, true];
  }

  /** @param {Piece} piece */
  selectPiece(piece) {
    const tool = this.stage.toolNamed(piece.tool);
    if (tool) this.select(tool, choosing(piece));
  }

  /** A tool that needs no place is ready for its value at once. @param {string} name */
  choose(name) {
    this.stage.choose(name);
    const [tool, old] = [this.stage.tool, this.stage.setting?.pieces.find((it) => it.tool === name)];
    [this.selection, this.hasMissed] = [undefined, false];
    if (tool?.gesture === "grid" && old) this.selectPiece(old);
    else if (tool && isPlaceless(tool) && tool.value !== "none") this.select(tool, { cells: [], value: "", remove: [] });
  }

  /** What a trail would come to. @param {Tool} tool @param {string[]} trail @returns {Change} */
  plan(tool, trail, setting = this.stage.setting, { loose = [], picture = [] } = this.draft.now) {
    const { grid } = this.stage;
    if (drawsBorders(tool)) {
      const cells = bordersAfter(tool, trail, [...(setting?.borders ?? []), ...loose.filter((it) => grid.named.has(it))], grid);
      return { cells, at: [], value: "", remove: [], isDue: true };
    }
    if (tool.gesture === "picture") return { cells: pictureAfter(trail, picture.filter((it) => grid.named.has(it))), at: [], value: "", remove: [], isDue: true };
    const own = setting?.pieces.filter((it) => it.tool === tool.name) ?? [];
    const { cells: chosen = [], at: selected = chosen } = this.selection ?? {};
    return changeOf({ tool, trail, own, grid, selected, chosen, usual: this.colour(tool) });
  }

  /** @param {Tool} tool */
  colour(tool) {
    return isColoured(tool) ? (this.#colours[tool.name] ?? tool.keys[0]) : "";
  }

  /** @param {Tool} tool @param {string[]} trail @param {boolean} goesOn Whether it is the last stroke, and longer. */
  async stroke(tool, trail, goesOn = false) {
    const earlier = goesOn ? this.selection : undefined;
    const change = this.plan(tool, trail, earlier?.setting, earlier?.base);
    if (change.cutsApart) throw new Error(say("cutsApart"));
    if (change.cells.length === 0 && !change.isDue) return this.miss();
    this.select(tool, change, earlier);
    if (change.isDue || earlier?.isApplied) await this.apply();
  }

  /** Without its cells, or without a value that it needs, the selection only takes away what it replaces. */
  async apply() {
    if (!this.selection) return;
    const { tool, cells, value, remove, base, setting: before } = this.selection;
    const hasPlace = cells.length > 0 || drawsBorders(tool) || isPlaceless(tool) || tool.gesture === "picture";
    const isWhole = hasPlace && (tool.value !== "required" || value.trim() !== "");
    if (!isWhole && remove.length === 0 && !this.selection.isApplied) return;
    this.selection.isApplied = true;
    const fields = { remove, ...(isWhole && { tool: tool.name, cells, value }) };
    if (drawsBorders(tool)) return redraw(this, fields, this.selection);
    await this.edit(fields, { base, before, cause: base, losses: lostInPassing, ...(tool.gesture === "picture" && { more: { picture: cells } }) });
    if (this.selection) this.selection.taken = value;
  }

  /** Whether the selection has a number that is no clue until it has a direction too. */
  get awaitsArrow() {
    const { tool, value = "", isTyped } = this.selection ?? {};
    return Boolean(isTyped && tool?.keys.includes(ARROW_SIGNS.ArrowUp) && /^\d+$/.test(value));
  }

  /** @param {string} value */
  async setValue(value) {
    if (!this.selection) return;
    Object.assign(this.selection, { value, isTyped: true });
    if (!this.awaitsArrow) await this.apply();
  }

  /** The first key replaces a piece's value. Without a selection, it goes to the cursor. @param {string} key @param {number} time That of a real key. */
  async type(key, time = Infinity) {
    const { stage } = this;
    if (stage.toolName === SELECT && this.selection?.tool.value === "none") this.selection = undefined;
    const [tool, { cursor }] = [this.selection?.tool ?? (stage.toolName === SELECT ? stage.numberTool : stage.tool), stage.board];
    if (!tool || tool.value === "none" || (this.hasMissed && !isColoured(tool) && !isPlaceless(tool))) return;
    if (tool.gesture === "grid" && !this.selection) this.choose(tool.name);
    if (isColoured(tool) && tool.keys.includes(key)) this.#colours[tool.name] = key;
    else if (!this.selection?.cells.length && cursor && !isPlaceless(tool)) {
      this.selection = undefined;
      this.select(tool, this.plan(tool, [cursor.name]));
    }
    const { value = "", isTyped } = this.selection ?? {};
    const isQuick = time - this.#lastKeyTime < TYPING_PAUSE;
    this.#lastKeyTime = Number.isFinite(time) ? time : 0;
    if (key === "Backspace") return this.setValue(tool.is_choice ? "" : value.slice(0, -1));
    const goesOn = isTyped && (!tool.is_choice || (isQuick && tool.keys.includes(value + key)));
    if (isColoured(tool) && !tool.keys.includes(key)) return;
    // A key that would spoil a whole value starts a new one.
    if (goesOn && this.selection?.taken === value) await this.setValue(value + key).catch(() => this.setValue(key));
    else await this.setValue(goesOn ? value + key : key);
  }

  /** The pieces that the selection stands for now. */
  selectedPieces() {
    if (!this.selection) return [];
    const { tool, cells, value } = this.selection;
    /** @param {Piece} piece */
    function isIt(piece) {
      if (tool.gesture === "text") return piece.value === value;
      if (tool.gesture === "cells") return cells.includes(piece.at[0]) || cells.includes(piece.cells[0]);
      const isAsLong = ["line", "diagonal"].includes(tool.gesture) ? piece.cells.length === cells.length : cells.length > 0 || tool.gesture === "grid";
      return isAsLong && cells.every((cell) => piece.cells.includes(cell));
    }
    return this.stage.setting?.pieces.filter((it) => it.tool === tool.name && isIt(it)) ?? [];
  }

  /** @param {Piece[]} pieces @param {boolean} isKept They are then only switched off. */
  async remove(pieces, isKept = false) {
    const [remove, { off = [] }] = [pieces.map(({ id }) => id), this.draft.now];
    this.selection = undefined;
    const more = isKept ? { off: [...off.filter(({ id }) => !remove.includes(id)), ...pieces] } : undefined;
    if (remove.length > 0) await this.edit({ remove }, { more, losses: lostInPassing });
  }

  /** Switches a piece on again, or forgets it. @param {Piece} piece @param {boolean} isWanted */
  async recall({ id, tool, cells, value }, isWanted) {
    const off = this.draft.now.off?.filter((it) => it.id !== id);
    this.selection = undefined;
    if (isWanted) await this.edit({ tool, cells, value }, { more: { off }, losses: lostPieces });
    else this.draft.change({ ...this.draft.now, off });
  }
}
