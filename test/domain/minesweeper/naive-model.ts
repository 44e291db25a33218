/** Minesweeper in the plainest way, to compare the domain with. It shares no code with it. */
export function naiveGame(layout, ways, lives = 1) {
  const cells = layout.flatMap((text, row) =>
    text.split("").map((glyph, column) => ({ row, column, mine: glyph === "*", face: "C" })),
  );
  const distances = (one, other) => [
    Math.abs(one.row - other.row),
    Math.abs(one.column - other.column),
  ];
  const around = (cell) => cells.filter((other) => Math.max(...distances(cell, other)) === 1);
  const sides = (cell) => around(cell).filter((other) => distances(cell, other).includes(0));
  const isOpen = (cell) => !"CF?".includes(cell.face);

  function open(cell) {
    if (isOpen(cell) || cell.face === "F") return;
    cell.face = cell.mine ? "X" : String(around(cell).filter((near) => near.mine).length);
    if (cell.face === "0") (ways === 8 ? around : sides)(cell).forEach(open);
  }

  function chord(cell) {
    const flags = around(cell).filter((near) => "FX".includes(near.face));
    if (cell.face === String(flags.length)) around(cell).forEach(open);
  }

  const mark = (face) => (cell) => isOpen(cell) || (cell.face = face);
  const actions = { open, chord, flag: mark("F"), question: mark("?"), unmark: mark("C") };

  function status() {
    if (cells.filter((cell) => cell.face === "X").length >= lives) return "lost";
    if (cells.every((cell) => cell.mine || isOpen(cell))) return "won";
    return cells.some(isOpen) ? "playing" : "ready";
  }

  function face({ mine, face }) {
    if (status() === "won" && mine && face !== "X") return "F";
    if (status() === "lost" && mine && "C?".includes(face)) return "*";
    return status() === "lost" && !mine && face === "F" ? "!" : face;
  }

  return {
    status,
    shown: () =>
      layout
        .map((_text, row) =>
          cells
            .filter((cell) => cell.row === row)
            .map(face)
            .join(""),
        )
        .join(" "),
    play(action, row, column) {
      if (status() === "won" || status() === "lost") return;
      actions[action](cells.find((cell) => cell.row === row && cell.column === column));
    },
  };
}
