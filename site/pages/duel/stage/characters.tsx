// Each stands on the origin and looks to the right. The stylesheet moves the classed groups, each
// about its own origin: a weapon swings from the shoulder.
import type { ComponentChildren } from "preact";
import type { Strength } from "../../../../core/contract/words";

const [BRASS, SUIT, RED, CREAM] = ["#f2b632", "#f0763b", "#e0412f", "#fffaf0"];
const [IRON, DARK_IRON, WOOD, TILE] = ["#8497b8", "#3d4a63", "#a9713d", "#2f9bb0"];

interface CharacterProps {
  face: ComponentChildren;
}

function Limb({ at, moves, children }: { at: string; moves: string; children: ComponentChildren }) {
  return (
    <g transform={`translate(${at})`}>
      <g class={moves}>{children}</g>
    </g>
  );
}

/** A sweeper in a brass helmet, who fights with a marker flag and a lifebuoy. */
export function Diver({ face }: CharacterProps) {
  return (
    <>
      <path d="M-15-26h12v20h-12zM3-26h12v20H3z" fill={SUIT} />
      <path d="M-17 0v-9h11q7 1 7 9zM2 0v-9h12q8 1 8 9z" fill={DARK_IRON} />
      <g class="torso">
        <Limb at="13 -45" moves="weapon">
          <rect x="-4" y="-5" width="24" height="11" rx="5.5" fill={SUIT} />
          <g transform="translate(21 0) rotate(14)">
            <rect x="-2" y="-58" width="4" height="76" rx="2" fill={WOOD} />
            <path class="pennant" d="M2-56q14 1 27 11-13 8-27 10z" fill={RED} />
            <circle cy="-60" r="4" fill={BRASS} />
            <circle r="6.5" fill={CREAM} />
          </g>
        </Limb>
        <path d="M-25-56q-12-26 6-30" fill="none" stroke-width="4" />
        <rect x="-32" y="-58" width="15" height="32" rx="7" fill={IRON} />
        <rect x="-20" y="-58" width="40" height="40" rx="14" fill={SUIT} />
        <path d="M-20-32h40l-2 7h-36z" fill={DARK_IRON} />
        <rect x="3" y="-33" width="9" height="9" rx="2" fill={BRASS} />
        <rect x="-6" y="-112" width="12" height="9" rx="3" fill={BRASS} />
        <circle cy="-80" r="27" fill={BRASS} />
        <path d="M-19-90q4-9 13-11" fill="none" stroke="#fff3c9" stroke-width="3" />
        <rect x="-22" y="-59" width="44" height="9" rx="4.5" fill="#d9951c" />
        <circle cx="8" cy="-80" r="20" fill="#d9951c" />
        <circle cx="8" cy="-80" r="16" fill="#f7cfa6" />
        <circle cx="-19" cy="-76" r="3.5" fill="#bfeef5" />
        <g transform="translate(8.5 -81)">{face}</g>
        <Limb at="-12 -35" moves="shield">
          <g fill="none" stroke-linecap="butt">
            <circle r="11" stroke-width="12" />
            <circle r="11" stroke={CREAM} stroke-width="8" />
            <circle r="11" stroke={RED} stroke-width="8" stroke-dasharray="8.64" />
          </g>
        </Limb>
      </g>
    </>
  );
}

/** A computer wears its strength. */
const HATS: Record<Strength, ComponentChildren> = {
  easy: (
    <>
      <path d="M-15-11q8 4 14 0h10q4 13-10 13t-14-13z" fill="#ffe14d" />
      <path d="M11-19l8 2-8 4z" fill={SUIT} />
      <circle cx="5" cy="-16" r="7" fill="#ffe14d" />
      <circle cx="7" cy="-17.5" r="0.5" />
    </>
  ),
  medium: (
    <>
      <path d="M-14-6q2-13 14-13t14 13z" fill={CREAM} />
      <path d="M-22-9q22 5 44 0l-4 13q-18-4-36 0z" fill={CREAM} />
      <path d="M-19-3q19 2 38 0" fill="none" stroke={TILE} stroke-width="3" />
    </>
  ),
  hard: (
    <>
      <path d="M10-20q6-14 22-12-4 12-18 16z" fill={RED} />
      <path d="M-36-8q14 2 18-8T0-27t18 11 18 8Q30 8 20 5 0-1-20 5-30 8-36-8z" fill="#2a2438" />
      <path d="M-31-3q6 6 12 3Q0-6 19 0q6 3 12-3" fill="none" stroke={BRASS} />
      <path d="M-5-19l10 9m0-9-10 9" stroke={CREAM} stroke-width="3" />
    </>
  ),
};

/** A sea mine that has slipped its chain, and kept the anchor. It hides behind a covered cell. */
export function SeaMine({ face, strength }: CharacterProps & { strength: Strength | null }) {
  const horns = strength ? [-130, -88, -46, 46] : [-130, -88, -46, 0, 46];
  return (
    <>
      <path d="M-12-22v14M11-22v14" stroke-width="6" />
      <path d="M-20 0v-10h11q8 1 9 10zM4 0v-10h12q9 1 10 10z" fill={RED} />
      <g class="torso">
        <Limb at="28 -44" moves="weapon">
          <path d="M0 0l18 2" stroke-width="6" />
          <g transform="translate(20 2) rotate(16)" fill={IRON}>
            <circle cy="15" r="4.5" fill="none" stroke-width="3" />
            <path d="M-3 11v-54h6v54z" />
            <path d="M-20-28l-1-13 4 2q7-13 17-14 10 1 17 14l4-2-1 13-11-7 3-2q-5-7-12-8-7 1-12 8l3 2z" />
            <circle r="6.5" fill={CREAM} />
          </g>
        </Limb>
        <g transform="translate(0 -52)">
          {horns.map((angle) => (
            <g key={angle} transform={`rotate(${angle})`}>
              <path d="M-6-32l2-12h8l2 12z" fill={DARK_IRON} />
              <circle cy="-46" r="5" fill={RED} />
            </g>
          ))}
          <circle r="36" fill={IRON} />
          <path d="M-32 16q32 14 64 0a36 36 0 0 1-64 0z" fill={DARK_IRON} />
          <path d="M-16 27h0M-2 29h0M12 28h0" stroke={IRON} stroke-width="3.5" />
          <path d="M-27-10q3-12 14-17" fill="none" stroke="#d5e0f2" stroke-width="3.5" />
          <g transform="translate(10 -6) scale(1.5)">{face}</g>
          {strength && <g transform="translate(0 -35) rotate(-6)">{HATS[strength]}</g>}
        </g>
        <Limb at="-20 -33" moves="shield">
          <rect x="-14" y="-14" width="28" height="28" rx="5" fill={TILE} />
          <path d="M-9 7V-9H7" fill="none" stroke="#a9e6f0" stroke-width="2.5" />
        </Limb>
      </g>
    </>
  );
}
