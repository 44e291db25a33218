import type { Coordinates } from "../minesweeper/grid/position";
import type { ActionName } from "./actions/repertoire";
import type { Find } from "./ground/ground";
import type { Stamp } from "./turns/turn";
import type { Effect } from "./turns/turns";

export type Blow = Stamp & { readonly action: ActionName } & Effect;
export type Dig = Stamp & { readonly action: "dig" } & Coordinates & Find;
export type Resignation = Stamp & { readonly action: "resign" };

export type Entry = Blow | Dig | Resignation;
