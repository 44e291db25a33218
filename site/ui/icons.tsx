/** A line drawing on a 24 by 24 grid, in the colour and size of the text beside it. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

const ring = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const icons = {
  again: "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5",
  back: "m14 6-6 6 6 6",
  bulb: "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  clock: `${ring(12, 13, 8)}M12 9v4l2.5 2M10 2h4`,
  close: "m6 6 12 12M18 6 6 18",
  code: "m8 7-5 5 5 5M16 7l5 5-5 5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${ring(12, 12, 2.5)}`,
  flag: "M7 21V3l12 5.5L7 14M4 21h7",
  flagFilled: "M7 21V3l12 5.5L7 14M4 21h7M8.5 5v7M10.5 6v5M12.5 7v3M14.5 7.5v2l2-1",
  forward: "m10 6 6 6-6 6",
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  heart: "M12 20C5 15 3 12 3 8.5a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-2 6.5-9 11.5z",
  keyboard: "M3 6h18v12H3zM7 10h0M11 10h0M14 10h0M17 10h0M8 14h8",
  menu: "M4 6h16M4 12h16M4 18h16",
  mine: `${ring(12, 12, 5.8)}M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M5.6 5.6l2 2M18.4 5.6l-2 2M5.6 18.4l2-2M18.4 18.4l-2-2`,
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  pause: "M8.5 5v14M15.5 5v14",
  percent: `M19 5 5 19${ring(7, 7, 2.5)}${ring(17, 17, 2.5)}`,
  play: "M7 4.5v15L19 12z",
  question: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 2.5 3v1M12 17h0`,
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sliders: `M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 2.5)}${ring(9, 17, 2.5)}`,
  sun: `${ring(12, 12, 4)}M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4`,
  tick: "m5 12.5 5 5L19 7",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1.5 5 4 5M17 6h4c0 3-1.5 5-4 5M12 15v5M8 20h8",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};
