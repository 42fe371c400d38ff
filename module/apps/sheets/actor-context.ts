import {
  inspect,
  isSpecies,
  isUnbuilt,
  sheetHooks,
  signed,
  text,
  word,
  type Command,
  type Panel,
  type SheetData,
} from "@fourfold/rules";
import { creatureFields, typedFields } from "../../data/creature-fields";
import type { CreatureModel } from "../../data/creature-model";
import type { Say } from "../../data/localize";
import { viewerOf } from "../../play/users/viewer";
import { controlsOf, type FormContext } from "../form/controls";
import type { Context } from "../shared/base";
import { creatableTypes } from "./actor-actions";
import { showItems } from "./actor-items";
import { creatureWithWards } from "./shared-wards";
import { showCondition, Widgets } from "./widgets";

/** Builds the actor sheet's template context from the rules' `SheetData`. */
export class ActorContext {
  private readonly profile: SheetData;
  private readonly form: FormContext;
  private readonly say: Say;
  private readonly widgets: Widgets;

  constructor(
    private readonly model: CreatureModel,
    prefix: string,
  ) {
    const creature = creatureWithWards(model);
    this.profile = inspect(creature);
    this.say = viewerOf(model.game).say;
    this.form = { prefix, world: creature.world, say: this.say, counts: (path) => !path.startsWith("speeds.") };
    this.widgets = new Widgets(prefix, this.say);
  }

  get commands(): Command[] {
    return this.widgets.commands;
  }

  build(): Context & { sections: { id: string }[] } {
    const { profile, model, say } = this;
    const items = showItems(model, profile.items, this.widgets);
    // Weapons come before spells, so they stay in one place however many spells there are.
    const rank = ({ type }: { type: string }): number => (model.game.itemTypes[type]?.tab ? 1 : 0);
    const grouped = new Set(profile.pools.flatMap(({ stats }) => stats));
    return {
      subtitle: say([
        word(model.creature.source.size),
        model.source.items.find(isSpecies)?.name ?? word(model.npc ? "npc" : "character"),
        ...model.source.tags.map(word),
      ]),
      unbuilt: isUnbuilt(model.creature),
      pools: profile.pools.map((pool) => this.pool(pool)),
      looseStats: profile.stats.filter(({ id }) => !grouped.has(id)).map((stat) => this.stat(stat)),
      defense: this.widgets.sum(word("defense"), profile.defense),
      vitals: this.panels("vitals").flatMap(({ lines }) => lines),
      conditions: profile.conditions.map((condition) => showCondition(condition, say)),
      attacks: items.filter(({ actions }) => actions.length).toSorted((a, b) => rank(a) - rank(b)),
      typesAttacks:
        model.npc &&
        sheetHooks(this.form.world, "readAttack").length > 0 &&
        say(text(`${model.game.id}.typed.example`)),
      attackLines: this.panels("attacks").flatMap(({ lines }) => lines),
      panels: this.panels("main"),
      traits: [...items.filter(isSpecies), ...items.filter(({ type }) => type === "trait")],
      sections: this.sections(items),
      effects: this.effects(),
      details: this.details(),
      amounts: Object.entries({ damage: "burst", heal: "heart", fall: "person-falling" }).map(([name, icon]) =>
        this.widgets.action({
          label: text(`sheet.${name}`),
          icon,
          command: { do: name, to: [model.parent.uuid] },
        }),
      ),
    };
  }

  private stat({ id, score, modifier, actions }: SheetData["stats"][number]): Context {
    const [main, ...others] = actions.map((action) => this.widgets.action(action));
    const base = this.widgets.input(`stats.${id}`, word(id), this.model.source.stats[id]);
    return {
      id,
      name: this.say(word(id)),
      score: this.widgets.sum(word(id), score),
      modifier: signed(modifier),
      main,
      others,
      base,
      kind: this.model.game.scores.min < 0 ? "number" : "count",
    };
  }

  private pool({ id, value, max, stats }: SheetData["pools"][number]): Context {
    const maximum = text("sheet.maximum", { pool: word(id) });
    return {
      id,
      name: this.say(word(id)),
      current: this.widgets.input(`pools.${id}.value`, word(id), value),
      typedMax: this.widgets.input(`pools.${id}.max`, maximum, this.model.source.pools[id]?.max),
      max: this.widgets.sum(maximum, max),
      bar: { value: Math.max(0, value), max: max.total },
      stats: this.profile.stats.filter((stat) => stats.includes(stat.id)).map((stat) => this.stat(stat)),
    };
  }

  /** The tabs that the game's item types and panels name. One with nothing to show or to add is left out. */
  private sections(items: { type: string }[]): (Context & { id: string })[] {
    const { itemTypes } = this.model.game;
    const tabOf = (type: string): string => itemTypes[type]?.tab ?? "gear";
    const listed = items.filter((item) => item.type !== "trait" && !isSpecies(item));
    const creatable = creatableTypes(this.model.parent).filter(
      ({ type }) => itemTypes[type] && !isSpecies({ type }) && !itemTypes[type].craft,
    );
    const ids = [
      ...[...creatable, ...listed].map(({ type }) => tabOf(type)),
      ...this.profile.panels.flatMap(({ tab }) => tab ?? []),
    ];
    return [...new Set(ids)].map((id) => ({
      id,
      panels: this.panels(undefined, id),
      items: listed.filter(({ type }) => tabOf(type) === id),
      creatable: creatable.filter(({ type }) => tabOf(type) === id),
      shop: creatable.some(({ type }) => tabOf(type) === id && itemTypes[type]?.goods),
    }));
  }

  private panels(place?: Panel["place"], tab?: string): { title?: string; lines: Context[] }[] {
    return this.profile.panels
      .filter((panel) => panel.tab === tab && (tab !== undefined || panel.place === place))
      .map(({ title, lines }) => ({
        title: title === undefined ? undefined : this.say(title),
        lines: lines.map((line) => this.widgets.line(line)),
      }));
  }

  private effects(): Context[] {
    return [...this.model.parent.allApplicableEffects()]
      .filter((effect) => !effect.getFlag("fourfold", "mirror"))
      .map(({ uuid, name, img, disabled }) => ({ uuid, name, img, enabled: !disabled }));
  }

  private details(): unknown {
    const { game: gameRules, stored } = this.model;
    const active = this.form.world.rulesets.flatMap(({ creatureFields: own, npcFields }) =>
      Object.keys(own).filter((key) => this.model.npc || !npcFields.includes(key)),
    );
    const shown = ["size", "level", "tags", "speeds", ...active];
    const fields = Object.entries({ ...creatureFields(gameRules), ...typedFields(gameRules) }).filter(([key]) =>
      shown.includes(key),
    );
    return controlsOf(Object.fromEntries(fields), stored, this.form);
  }
}
