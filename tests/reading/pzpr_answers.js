// For each line of JSON with a `url` and a `genre`, prints how pzpr writes the link and whether it accepts
// the `answer`, or null if it lacks that kind of puzzle. GRIDWRIGHT_PZPR may name a newer build.
const pzpr = require(process.env.GRIDWRIGHT_PZPR || "pzpr");
const cases = require("fs").readFileSync(0, "utf8").trim().split("\n");

function fillCells(board, genre, rows) {
  const margin = genre === "kakuro" ? 1 : 0;
  const at = (cell) => rows[(cell.by >> 1) + margin][(cell.bx >> 1) + margin];
  if (genre === "shikaku" || genre === "fillomino") {
    board.border.each((border) => border.setQans(+(at(border.sidecell[0]) !== at(border.sidecell[1]))));
  }
  board.cell.each((cell) => {
    const value = at(cell);
    if (typeof value === "number" && genre !== "shikaku" && cell.qnum <= 0) cell.setAnum(value);
    else if (value === "#" && genre === "tents") cell.setAnum(2);
    else if (value === "#" && genre !== "kakuro") cell.setQans(1);
  });
}

function drawLines(board, genre, answer) {
  const offset = genre === "slitherlink" ? 0 : 1;
  const draw = (rows, across, down) =>
    rows.forEach((row, y) =>
      [...row].forEach((count, x) => {
        if (count !== "0") board.getb(2 * x + across + offset, 2 * y + down + offset).setLineVal(+count);
      })
    );
  draw(answer.horizontal, 1, 0);
  draw(answer.vertical, 0, 1);
  if (answer.cells) fillCells(board, genre, answer.cells);
}

for (const { url, genre, answer } of cases.map((line) => JSON.parse(line))) {
  const kind = pzpr.variety(url.split("?")[1].split("/")[0]);
  // While Skyscrapers was called "building", it had no givens.
  if (!kind.valid || kind.pid === "building") {
    console.log("null");
    continue;
  }
  const puzzle = new pzpr.Puzzle().open(url);
  const written = puzzle.getURL();
  if (answer) (answer.horizontal ? drawLines : fillCells)(puzzle.board, genre, answer);
  console.log(JSON.stringify({ url: written, complete: puzzle.check(true).complete }));
}
