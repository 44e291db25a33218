// What the fitted evaluation is told of a position, and of a cell before it is opened.
import type { Odds } from "../../odds/odds";
import { MINE, OPEN, OUTSIDE, type Position, UNDECIDED } from "../../position";
import { regionsOf } from "../regions";
import type { TossRisks } from "../toss-risks";
import { Survey } from "./survey";

/** A position in which a guess is to be chosen. */
export class Scene {
  readonly survey: Survey;
  readonly #risks: TossRisks;
  readonly #regions: number[][];
  readonly #clues: number[];

  constructor(position: Position, odds: Odds, risks: TossRisks) {
    this.survey = new Survey(position, odds);
    this.#risks = risks;
    this.#regions = regionsOf(position);
    this.#clues = position.clues();
  }

  featuresOf(cell: number) {
    const { survey } = this;
    const { position, chances, isFrontier } = survey;
    const { grid, states, undecided } = position;
    const prospect = survey.prospectOf(cell);
    const region = this.#regions.find((each) => each.includes(cell))!;
    const part = position.undecidedAroundAny(position.cluesJoinedTo(cell));
    const beyond = [...position.undecidedAroundAny([...part])].filter((each) => !isFrontier[each]);
    const count = (steps: Int32Array, state: number) =>
      steps.reduce((sum, step) => sum + Number(states[cell + step] === state), 0);
    const neighbours = position.undecidedAround(cell);
    const nearest = this.#clues.reduce(
      (least, clue) => Math.min(least, grid.distance(cell, clue)),
      30,
    );
    return {
      undecided: Math.log(undecided),
      decided: Math.log1p(position.decided),
      density: position.minesLeft / undecided,
      layouts: Math.log1p(survey.logLayouts),
      frontier: Math.log1p(survey.frontier),
      frontierShare: survey.frontier / undecided,
      leastRisk: survey.riskAt(0),
      secondRisk: survey.riskAt(1),

      extraRisk: chances[cell]! - survey.riskAt(0),
      insideToss: this.#risks.inside[cell]!,
      besideToss: this.#risks.beside[cell]!,
      isFrontier: isFrontier[cell]!,
      blank: prospect.blank,
      variance: prospect.variance,
      fresh: prospect.fresh,
      mostRisk: Math.max(0, ...neighbours.map((each) => chances[each]!)),
      undecidedAround: neighbours.length,
      minesAround: count(grid.around, MINE),
      outsideAround: count(grid.around, OUTSIDE),
      undecidedNearby: count(grid.nearby, UNDECIDED),
      minesNearby: count(grid.nearby, MINE),
      openNearby: count(grid.nearby, OPEN),
      frontierNearby: grid.nearby.reduce((sum, step) => sum + isFrontier[cell + step]!, 0),
      nearestNumber: Math.log(nearest),
      region: Math.log(region.length),
      regionShare: region.length / undecided,
      part: Math.log1p(part.size),
      partShare: part.size / (1 + survey.frontier),
      beyondPart: Math.log1p(beyond.length),
    };
  }
}
