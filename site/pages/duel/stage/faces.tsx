export type Mood = "calm" | "worried" | "fierce" | "hurt" | "glad" | "out";

/** Brows, or eyes that are shut, and then the mouth. */
const LINES: Record<Mood, [eyes: string, mouth: string]> = {
  calm: ["", "M-3 8q4 3 8-1"],
  worried: ["M-10-7l6-3M10-7l-6-3", "M-4 9q2-2 4 0t4 0"],
  fierce: ["M-11-9l9 4M11-9l-8 4", "M-4 7h9q-1 5-5 5t-4-5z"],
  hurt: ["M-9-5l6 4-6 3M9-5l-6 4 6 3", "M-3 10a3 3.5 0 1 1 6 0 3 2 0 0 1-6 0z"],
  glad: ["M-9 0q3.5-7 7 0M2 0q3.5-7 7 0", "M-6 5h12q-1 7-6 7t-6-7z"],
  out: ["M-9-4l6 6m0-6-6 6M3-4l6 6m0-6-6 6", "M-4 9h8"],
};

const HAS_OPEN_EYES: Mood[] = ["calm", "worried", "fierce"];

/** It looks to the right, from around the origin. */
export function Face({ mood, role }: { mood: Mood; role: "resting" | "passing" }) {
  const [eyes, mouth] = LINES[mood];
  return (
    <g class={`face ${role}`} stroke-width="1.8">
      {HAS_OPEN_EYES.includes(mood) && (
        <g class="eyes" stroke="none">
          {[-5.5, 5.5].map((x) => (
            <g key={x}>
              <ellipse cx={x} cy="-1" rx="4.5" ry="5.2" fill="#fff" />
              <circle cx={x + 1.4} cy="-0.6" r="2.5" fill="#13242c" />
            </g>
          ))}
        </g>
      )}
      <path d={eyes} fill="none" />
      <path d={mouth} fill={mouth.endsWith("z") ? "#a3261c" : "none"} />
    </g>
  );
}
