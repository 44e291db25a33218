/** What is printed fits a terminal of the usual width, whatever this one's is. */
export const COLUMNS = 80;

/** Breaks each long line at a space, though never within a cell such as "(3, 4)". */
export const wrapped = (text: string): string => text.split("\n").flatMap(broken).join("\n");

function broken(line: string): string[] {
  const indent = " ".repeat(/^ +(\d+\. )?/.exec(line)?.[0].length ?? 0);
  const [first = "", ...words] = line.split(/(?<=\S)(?<!\d,) /);
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (longer.length <= COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines;
}
