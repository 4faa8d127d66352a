// The work in hand: the rules being edited, and the grid last painted. All else is derived from these.

import { draftOf, nameOf, pinsInForce, rulesOf, substanceOf } from "./draft.js";
import { History } from "./history.js";

const WIDEST_ASPECT = 20;

/**
 * Announces "rules", "pins", "inks" and "painted" when they change, "loaded" when the form needs other
 * controls, "resumed" on Undo and Redo, and "change" after any of them.
 */
class Studio extends EventTarget {
  /** The draft in the form. Controls change it in place, and then call `changed`. */
  rules = null;
  /** The server's {grid, untitled, sets, fault}, with the `substance` and the color `ids` of its draft. */
  painted = null;
  history = new History();
  /** The painted grid's {title, cell_aspect, colors}, as they last stood in the form. */
  #looks = null;
  #isEdited = false;

  on(changes, listener) {
    for (const change of changes.split(" ")) this.addEventListener(change, () => listener());
  }

  /** After an edit. Those in a row with the same `run` are undone as one. */
  changed(what, run = null) {
    this.#isEdited = true;
    this.#commit(what, run);
  }

  /** Puts other work in the place of this: a draft, and the server's reply if it came with a grid. */
  open(draft, reply = null, { run = null, paintedAs = draft } = {}) {
    if (this.#isEdited) this.history.markEnd();
    this.rules = draft;
    this.#isEdited = false;
    if (reply) this.#hang(reply, paintedAs);
    this.#commit(`loaded rules${reply ? " painted" : ""}`, run);
  }

  /** Changes the rules to a remedy's. Their colors stay the same colors. */
  amend(rules) {
    this.rules = draftOf(rules, this.rules.colors);
    this.changed("loaded rules");
  }

  /** `draft` is that from which the grid was painted. The form may have moved on since. */
  show(reply, draft, run = null) {
    this.#hang(reply, draft);
    this.#commit("painted", run);
  }

  /** Takes up the history's present step, after moving by `direction`. */
  resume(direction = 0) {
    if (!this.history.can(direction)) return;
    if (direction) this.history.move(direction);
    const { rules, painted, looks, isEdited } = this.history.present;
    [this.rules, this.painted, this.#looks, this.#isEdited] = [structuredClone(rules), painted, looks, isEdited];
    this.#announce("resumed loaded rules painted");
  }

  get statedRules() {
    return rulesOf(this.rules);
  }

  /** Whether the rules still have the size and the colors of the painted grid. */
  get fitsGrid() {
    const { rows, columns, colors } = this.rules;
    const { grid, ids } = this.painted ?? {};
    return rows === grid?.rules.rows && columns === grid?.rules.columns && `${idsOf(colors)}` === `${ids}`;
  }

  /** The pins that the painted grid does not keep. */
  get newPins() {
    const { grid, ids } = this.painted;
    return pinsInForce(this.rules).filter(({ at, color }) => ids[grid.answer[at[0]]?.[at[1]]] !== color);
  }

  /** Why the painted grid is no grid of the form's rules, if it is not. */
  get outdated() {
    if (!this.painted) return null;
    if (this.painted.substance !== substanceOf(this.rules)) return "The rules have changed.";
    if (this.newPins.length > 0) return "A pinned cell has another color.";
    return this.painted.fault ? "The grid breaks its rules." : null;
  }

  get label() {
    return this.#looks.title?.trim() ?? this.painted.untitled;
  }

  /** The painted grid in the inks of the form. It leaves out the names, which may clash while they are typed. */
  get inkedGrid() {
    const { grid } = this.painted;
    const colors = grid.rules.colors.map((color, index) => ({ ...color, hex: this.#looks.colors[index].hex }));
    return { ...grid, rules: { ...grid.rules, cell_aspect: this.#looks.cell_aspect, colors } };
  }

  /** The same with the form's title and names, as it is saved and downloaded. */
  get grid() {
    const { rules, ...grid } = this.inkedGrid;
    const draft = { ...draftOf(rules), title: this.#looks.title };
    draft.colors.forEach((color, index) => (color.name = this.#looks.colors[index].name));
    return { ...grid, rules: rulesOf(draft) };
  }

  #hang({ grid, untitled, sets, fault }, draft) {
    const { title, cell_aspect, colors } = grid.rules;
    this.painted = { grid, untitled, sets, fault, substance: substanceOf(draft), ids: idsOf(draft.colors) };
    this.#looks = { title, cell_aspect, colors: colors.map(({ name, hex }) => ({ name, hex })) };
  }

  /** A color that has left the form keeps its last looks, and so does a grid whose colors all have. */
  #followForm() {
    const { title, cell_aspect, colors } = this.rules;
    const places = this.painted?.ids.map((id) => idsOf(colors).indexOf(id)) ?? [];
    if (places.every((place) => place < 0)) return;
    const isDrawable = !(cell_aspect < 1 / WIDEST_ASPECT || cell_aspect > WIDEST_ASPECT);
    this.#looks = {
      title,
      cell_aspect: isDrawable ? cell_aspect : this.#looks.cell_aspect,
      colors: places.map((place, index) =>
        place < 0 ? this.#looks.colors[index] : { name: nameOf(colors[place], place), hex: colors[place].hex },
      ),
    };
  }

  #commit(what, run) {
    this.#followForm();
    const { rules, painted } = this;
    const step = { rules: structuredClone(rules), painted, looks: this.#looks, isEdited: this.#isEdited };
    this.history.record(step, run);
    this.#announce(what);
  }

  #announce(what) {
    for (const change of [...what.split(" "), "change"]) this.dispatchEvent(new Event(change));
  }
}

const idsOf = (colors) => colors.map(({ id }) => id);

export const studio = new Studio();
