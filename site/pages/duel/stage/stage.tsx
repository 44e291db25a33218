import type { Duel, Seat } from "../../../../core/contract/types";
import { ACTIONS, isStrike } from "../../../../core/domain/duel/actions";
import { type Blow, isBlow } from "../../../../core/domain/duel/log";
import { opponentOf } from "../../../../core/domain/duel/seat";
import { duelText } from "../text";
import { art } from "../view/art";
import { Diver, SeaMine } from "./characters";
import { Face } from "./faces";
import { fateOf, moveOf, PASSING_MOODS, restingMoodOf } from "./pose";

const BURST =
  "M0-30l7 13 15-8-2 16 16 3-12 11 10 13-17-1-3 15L2 21l-13 10-3-15-18 1 10-13-13-10 16-3-2-16 14 7z";

/** Where a seat's fighter stands, and where its figures are shown. */
const STANDS = ["translate(112 140)", "translate(268 140) scale(-1 1)"] as const;
const BESIDE = ["translate(38 52)", "translate(342 52)"] as const;
const MIDDLE = "translate(190 30)";

function Figure({ duel, seat }: { duel: Duel; seat: Seat }) {
  const { computer, strength, defense } = duel.fighters[seat];
  const isMine = computer || (seat === 1 && !duel.fighters[0].computer);
  const move = moveOf(duel, seat);
  const passing = PASSING_MOODS[move];
  const face = (
    <>
      {passing && <Face mood={passing} role="passing" />}
      <Face mood={restingMoodOf(duel, seat)} role="resting" />
    </>
  );
  return (
    <g
      class="figure"
      transform={STANDS[seat]}
      data-move={move}
      data-fate={fateOf(duel, seat)}
      data-guarding={defense > 0}
    >
      <g class="step">
        <ellipse rx="34" ry="5" fill="#13242c" opacity="0.2" stroke="none" />
        <g class="body">
          {isMine ? <SeaMine face={face} strength={strength} /> : <Diver face={face} />}
        </g>
      </g>
      <path class="ward" d="M44-112q34 52 0 108" />
    </g>
  );
}

/** A striker rushes through the middle, so their die lands behind them. */
function Roll({ blow: { action, roll, fighter } }: { blow: Blow }) {
  const times = ACTIONS[action]?.timesRoll ?? 1;
  return (
    <g transform={isStrike(action) ? BESIDE[fighter] : MIDDLE}>
      <g class="die">
        <path d="M0-22l21 14v17L0 22-21 9V-8z" fill="#fffaf0" />
        <path d="M-21 9l8-2L0 15l13-8 8 2M0 15v7" fill="none" opacity="0.25" />
        <text y="6">{roll}</text>
      </g>
      {times > 1 && (
        <text class="times" y="42">
          ×{times}
        </text>
      )}
    </g>
  );
}

function Damage({ blow: { fighter, damage, blocked } }: { blow: Blow }) {
  return (
    <g transform={BESIDE[opponentOf(fighter)]}>
      <g class="landing">
        <path d={BURST} fill={damage > 0 ? "#c8281c" : "#0f6a7d"} />
        <text class="damage" y="8">
          {damage > 0 ? `−${damage}` : 0}
        </text>
        {blocked > 0 && (
          <text class="aside" y="48">
            {duelText().blockedPoints({ points: blocked })}
          </text>
        )}
      </g>
    </g>
  );
}

function Gain({ seat, icon, points }: { seat: Seat; icon: string; points: number }) {
  return (
    <g transform={BESIDE[seat]}>
      <g class="landing">
        <path
          d={icon}
          transform="scale(2.8) translate(-12 -13)"
          fill="#0f6a7d"
          stroke-width="0.7"
        />
        <text class="gain" y="7">
          +{points}
        </text>
      </g>
    </g>
  );
}

function Outcome({ duel }: { duel: Duel }) {
  const entry = duel.log.at(-1);
  if (entry?.action === "dig" && entry.found)
    return <Gain seat={entry.fighter} icon={art.drop} points={1} />;
  if (!entry || !isBlow(entry)) return null;
  return (
    <>
      <Roll blow={entry} />
      {isStrike(entry.action) ? (
        <Damage blow={entry} />
      ) : (
        <Gain seat={entry.fighter} icon={art.shield} points={entry.roll} />
      )}
    </>
  );
}

function SeaBed() {
  return (
    <g stroke="none">
      <path class="reef" d="M-400 200v-90q120-30 250 0t200-10 190 6 200-8 340 12v90z" />
      <path
        class="weed"
        d="M8 136q-12-16 0-30t-2-30M22 136q10-12 2-24M366 136q12-18 0-32t4-24M-70 136q-10-14 0-28t0-26M452 136q10-14 0-30"
      />
      <path class="sand" d="M-400 200v-70q150-10 300 0t290-2 290 2 300-2v72z" />
      {[66, 176, 214, 322].map((x) => (
        <circle key={x} class="bubble" cx={x} cy="120" r={2 + (x % 3)} />
      ))}
    </g>
  );
}

/** The latest entry, acted out. The status line says the same in words. */
export function Stage({ duel }: { duel: Duel }) {
  const entry = duel.log.at(-1);
  // Whoever acts is drawn last, in front.
  const front = entry?.fighter ?? 0;
  return (
    <svg class="stage" viewBox="0 0 380 150" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <SeaBed />
      {/* New elements for each entry, so that its animations start afresh. */}
      <g key={duel.version} data-action={entry?.action}>
        <Figure duel={duel} seat={opponentOf(front)} />
        <Figure duel={duel} seat={front} />
        <Outcome duel={duel} />
      </g>
    </svg>
  );
}
