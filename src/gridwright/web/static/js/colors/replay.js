// The grid filled cell by cell, with the map of that order and the chart of choices.

import { $, el, fill, picture } from "../dom.js";
import { complainIn } from "../messages.js";
import { squares } from "../points.js";
import { Latest } from "../server.js";
import { cellName, counted } from "../words.js";
import { board, redraw } from "./stage.js";
import { studio } from "./state.js";

const PLAYING_MILLISECONDS = 12_000;
const FEWEST_CELLS_A_MILLISECOND = 0.006;

export function replayView() {
  const search = new Latest();
  const scrubber = $("#scrubber");
  let replay = null;
  let figure = null; // "map" or "chart", while that stands in for the grid
  let frame = null;

  async function load() {
    fill($("#replay-note"), el("span", { class: "busy" }, "Working out the order…"));
    replay = await search.ask("replay", { grid: studio.inkedGrid });
    fill(
      $("#replay-note"),
      "This grid as a person would fill it in: always the cell with the fewest choices next.",
    );
    fill($("#chart"), picture(replay.chart));
    scrubber.max = replay.order.length;
    $("#play").disabled = replay.order.length === 0; // every cell is pinned
    $("#player").hidden = false;
    showFigure(null);
    seek(replay.order.length);
  }

  function seek(count) {
    scrubber.value = count;
    board.mark("unfilled", figure ? "" : squares(replay.order.slice(count)));
    const progress = `${count.toLocaleString("en")} of ${counted(replay.order.length, "cell")}.`;
    const [adjacency, distribution, both] = replay.choices[count - 1] ?? [];
    $("#fill-step").textContent =
      count === 0
        ? progress
        : `${progress} ${cellName(replay.order[count - 1])} had ${counted(both, "choice")}: ` +
          `${adjacency} by adjacency, ${distribution} by distribution.`;
  }

  function showFigure(name) {
    figure = name;
    pause();
    $("#order-map").checked = figure === "map";
    $("#chart").setAttribute("aria-pressed", figure === "chart");
    seek(scrubber.valueAsNumber);
    redraw();
  }

  function play() {
    showFigure(null);
    const total = replay.order.length;
    const [from, started] = [scrubber.valueAsNumber % total, performance.now()];
    const speed = Math.max(total / PLAYING_MILLISECONDS, FEWEST_CELLS_A_MILLISECOND);
    const advance = () => {
      const count = Math.min(total, from + Math.floor((performance.now() - started) * speed));
      seek(count);
      if (count < total) frame = requestAnimationFrame(advance);
      else pause();
    };
    $("#play").textContent = "Pause";
    advance();
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = null;
    $("#play").textContent = "Play";
  }

  $("#play").addEventListener("click", () => (frame === null ? play() : pause()));
  scrubber.addEventListener("input", () => {
    if (figure) return showFigure(null);
    pause();
    seek(scrubber.valueAsNumber);
  });
  $("#order-map").addEventListener("change", () => showFigure(figure === "map" ? null : "map"));
  $("#chart").addEventListener("click", () => showFigure(figure === "chart" ? null : "chart"));

  return {
    enter: () => load().catch(complainIn($("#replay-note"))),
    leave() {
      search.cancel();
      pause();
      replay = figure = null;
      $("#player").hidden = true;
      board.mark("unfilled", "");
    },
    get sight() {
      if (figure) return { of: figure };
      const number = scrubber.valueAsNumber;
      return number < replay?.order.length ? { of: "step", number } : undefined;
    },
    get picture() {
      return replay?.[figure];
    },
  };
}
