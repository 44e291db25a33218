/** Runs in the page. Null where the cell had opened by a spread already. */
export async function timeClick([row, column]) {
  const cell = document.querySelector(".grid").children[row].children[column];
  if (!cell.matches(".covered")) return null;
  const { x, y } = cell.getBoundingClientRect();
  const press = (type) =>
    cell.dispatchEvent(new MouseEvent(type, { clientX: x + 5, clientY: y + 5, bubbles: true }));
  press("mousedown");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  const drawn = new Promise((resolve) =>
    new MutationObserver(() => cell.matches(".open") && resolve(performance.now())).observe(cell, {
      attributes: true,
    }),
  );
  press("mouseup");
  let frames = 0;
  do await new Promise(requestAnimationFrame);
  while (++frames && !cell.matches(".open"));
  return { ms: (await drawn) - start, frames };
}
