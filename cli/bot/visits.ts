// A bot's stay in a game, a race or a party that a link leads to.
import type { Party } from "../../core/contract/types";
import { counted } from "../../core/formats/result";
import { type Api, isRefusal } from "../api/client";
import { follow } from "../api/follow";
import type { Link } from "../api/link";
import { RemoteGame } from "../api/remote-game";
import { Fault } from "../arena/program";
import { Failure } from "../failure";
import { tell } from "../terminal/aside";
import type { Player } from "./player";
import { type GameResult, resultOf } from "./summary";

export class Visit {
  readonly results: GameResult[] = [];
  /** Where its standings are. */
  page: string | undefined;
  /** Gives up the place that it holds, if it holds one, so that nobody waits for it. */
  withdraw: () => Promise<unknown> = async () => {};

  constructor(
    private readonly api: Api,
    private readonly player: Player,
    private readonly name: string,
  ) {}

  async game(link: Link, isNamed: boolean): Promise<void> {
    const game = await RemoteGame.join(this.api, link);
    if (game.isOver) tell("That game was over before the bot came.");
    if (isNamed) game.name = this.name;
    this.results.push(await this.player.playOut(game).finally(() => game.getUp()));
  }

  async race({ id }: Link): Promise<void> {
    const { api, name, player } = this;
    const race = await api.ask((client) => client.readRace({ id }));
    await player.mind.rehearse(race);
    const entering = api.ask((client) => client.enterRace({ id: race.id }, { name }));
    // Ctrl-C may come before the answer does.
    this.withdraw = () => entering.then((made) => api.ask((client) => client.resignEntry(made)));
    const entry = await entering;
    this.page = race.url;
    tell(`${name} is entry ${entry.entry} of ${race.url}`);
    this.results.push(await player.playOut(RemoteGame.of(api, entry)));
  }

  /** Stays until the podium. One who comes at the podium stays for the next. */
  async party({ id }: Link): Promise<void> {
    const { api, name } = this;
    const found = await api.ask((client) => client.readParty({ id }));
    await this.player.mind.rehearse(found);
    const joining = api.ask((client) => client.joinParty({ id }, name));
    this.withdraw = () =>
      joining.then(({ player, key }) =>
        api.ask((client) => client.removePlayer({ id, key }, player)),
      );
    const { player, key } = await joining;
    this.page = found.url;
    tell(`${name} has joined ${found.url} and plays each round that its host starts.`);

    const played = new Set<string>();
    for await (const party of follow(api, "party", { id, key })) {
      const own = party.players.find((each) => each.player === player);
      if (!own) throw new Failure(`${name} was removed from the party.`);
      if (party.status === "over" && played.size > 0)
        return tell(
          `${name} has rank ${own.rank} of ${party.players.length}, with ${counted(own.points, "point")}.`,
        );
      if (party.status !== "playing" || !party.gameId || played.has(party.gameId)) continue;
      played.add(party.gameId);
      await this.#round(party, { id: party.gameId, key });
    }
  }

  async #round({ round }: Party, at: { id: string; key: string }): Promise<void> {
    const { results } = this;
    try {
      results.push(await this.player.playOut(await RemoteGame.join(this.api, at)));
      tell(`Round ${round}: ${results.at(-1)?.status}.`);
    } catch (error) {
      // The next round deletes this one's games, and a removal ends the key. The party tells which.
      if (isRefusal(error, "not_found", "wrong_key")) return;
      if (!(error instanceof Fault)) throw error;
      tell(`warning: ${this.name} forfeits round ${round}: it ${error.message}.`);
      results.push(resultOf({ status: "forfeited", url: null }));
    }
  }
}
