// Makes numbers of the digits that are typed one after another in one place.

const RUSH_MILLISECONDS = 800; // a digit this soon after a number is meant as part of it

export const isDigit = (key) => /^\d$/.test(key);
export const isActivating = (key) => key === " " || key === "Enter";
export const isErasing = (key) => key === "Backspace" || key === "Delete";

export const keysFor = (signs) => signs.map((sign) => ({ key: `${sign}` }));
export const DIGIT_KEYS = keysFor([..."1234567890"]);
export const ERASE_KEY = { key: "Delete", label: "⌫", name: "Erase" };

export class Typist {
  #last = null;

  /**
   * The number so far, whether it `isWhole` since no further digit would fit, and its `run`: an object that
   * is the same for each of its digits. The number may be past `most`, for the caller to refuse.
   */
  type(digit, place, most) {
    const { digits = "", at, time, run, isWhole } = this.#last ?? {};
    const hasRoom = at === `${place}` && digits !== "0" && digits.length < `${most}`.length;
    const goesOn = hasRoom && (!isWhole || performance.now() - time < RUSH_MILLISECONDS);
    const typed = goesOn ? digits + digit : digit;
    const number = Number(typed);
    this.#last = {
      digits: typed,
      at: `${place}`,
      time: performance.now(),
      run: goesOn ? run : {},
      isWhole: number === 0 || 10 * number > most,
    };
    return { number, isWhole: this.#last.isWhole, run: this.#last.run };
  }

  stop() {
    this.#last = null;
  }
}
