// The color studio: its parts put together.

import { $, fill } from "../dom.js";
import { complainIn } from "../messages.js";
import { tabs } from "../tabs.js";
import { setUpForm } from "./form.js";
import { groupsView } from "./groups.js";
import { setUpKeeping } from "./keeping.js";
import { watchForObstacles } from "./obstacles.js";
import { followLink, openFile, start } from "./opening.js";
import { setUpPainter } from "./painter.js";
import { paletteView } from "./palette.js";
import { pinsView } from "./pins.js";
import { offerPresets } from "./presets.js";
import { replayView } from "./replay.js";
import { showView } from "./stage.js";
import { studio } from "./state.js";

const TYPED_IN = "textarea, [type=text], [type=number]";
const complain = complainIn($("#trouble"));

function chooseFile({ target: field }) {
  const [file] = field.files;
  field.value = ""; // so that the same file can be chosen again once it is mended
  fill($("#trouble"));
  if (file) openFile(file).catch(complain);
}

/** A field that is typed in has the browser's own undo. */
function undoByKey(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches(TYPED_IN)) return;
  event.preventDefault();
  studio.resume(key === "y" || event.shiftKey ? 1 : -1);
}

for (const [control, direction] of [
  [$("#undo"), -1],
  [$("#redo"), 1],
]) {
  control.addEventListener("click", () => studio.resume(direction));
  studio.on("change", () => (control.disabled = !studio.history.can(direction)));
}

const selectSource = tabs($("#sources"));
const views = { palette: paletteView(), pins: pinsView(), groups: groupsView(), replay: replayView() };
setUpForm();
setUpPainter();
setUpKeeping();
watchForObstacles(() => selectSource("rules"));
selectSource("presets");
tabs($("#views"), (name) => showView(views[name]))("palette");
$("#rule-file").addEventListener("change", chooseFile);
addEventListener("keydown", undoByKey);
addEventListener("hashchange", () => followLink().catch(complain));
studio.on("loaded", () => ($(".showing").inert = false));

const paintThumbnails = offerPresets();
start().catch(complain).finally(paintThumbnails);
