import { spawnSync } from "node:child_process";

/** CPU time of the whole process, so that the compiler and the collector count too. */
export function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** CPU time a board of Simon Tatham's Mines, or null where it is missing or runs out of time. */
export function tathamMs({ height, width, mines }, boards, mostSeconds = 600) {
  const script = `ulimit -t ${mostSeconds}; sgt-mines --generate ${boards} ${width}x${height}n${mines} >/dev/null && times`;
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games`, LC_ALL: "C" };
  const { status, stdout } = spawnSync("sh", ["-c", script], { env, encoding: "utf8" });
  return status === 0 ? childrenMs(stdout) / boards : null;
}

/** The second line that `times` prints is the user and the system time of the shell's children. */
export function childrenMs(printed) {
  const times = [...printed.split("\n")[1].matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return 1000 * seconds;
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Half the width of the mean's 95% interval. */
export function margin(values) {
  const centre = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
