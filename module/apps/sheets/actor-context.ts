import {
  Complaint,
  describeSeconds,
  inspect,
  isSpecies,
  isUnbuilt,
  signed,
  text,
  word,
  type Action,
  type Command,
  type ItemProfile,
  type Line,
  type Panel,
  type Profile,
  type Sum,
  type Text,
} from "@fourfold/rules";
import { creatureFields, typedFields } from "../../data/creature-fields";
import type { CreatureModel } from "../../data/creature-model";
import { modelOfItem } from "../../data/item-model";
import type { Say } from "../../data/speech";
import { viewerOf } from "../../play/viewer";
import type { Context } from "../base";
import { showFigure } from "../explain";
import { controlId, controlsOf, type FormContext } from "../form/controls";
import { creatableTypes } from "./actor-actions";
import { underCover } from "./covered";

export const showCondition = (
  { id, definition, secondsLeft, until, removable }: Profile["conditions"][number],
  say: Say,
): Context => ({
  id,
  removable,
  img: definition?.img,
  name: say(definition?.name ?? id),
  left:
    secondsLeft === undefined ? undefined : say(until ? text(`turns.lasts.${until}`) : describeSeconds(secondsLeft)),
});

/** For `templates/parts/sum.hbs`. */
export function showSum(label: Text, sum: Sum, say: Say, id: string): Context {
  const shown = showFigure({ ...sum, label }, say);
  const tooltip = shown.reasons.map((one) => `${one.value} ${one.label}`.trim()).join(say(text("separator")));
  return { ...shown, tooltip, id };
}

/** Lays a creature's profile out for the sheet's templates. */
export class ActorContext {
  /** What each button runs, by the index that the button carries. */
  readonly commands: Command[] = [];
  private readonly profile: Profile;
  private readonly form: FormContext;
  private readonly say: Say;
  private sums = 0;

  constructor(
    private readonly model: CreatureModel,
    private readonly prefix: string,
  ) {
    const being = underCover(model);
    this.profile = inspect(being);
    this.say = viewerOf(model.game).say;
    this.form = { prefix, world: being.world, say: this.say };
  }

  build(): Context & { sections: { id: string }[] } {
    const { profile, model, say } = this;
    const items = this.items();
    // Weapons come before spells, so they stay in one place however many spells there are.
    const rank = ({ type }: { type: string }): number => (model.game.itemTypes[type]?.tab ? 1 : 0);
    const grouped = new Set(profile.pools.flatMap(({ stats }) => stats));
    return {
      subtitle: say([
        word(model.being.creature.size),
        model.creature.items.find(isSpecies)?.name ?? word(model.npc ? "npc" : "character"),
        ...model.creature.tags.map(word),
      ]),
      unbuilt: isUnbuilt(model.being),
      pools: profile.pools.map((pool) => this.pool(pool)),
      looseStats: profile.stats.filter(({ id }) => !grouped.has(id)).map((stat) => this.stat(stat)),
      defense: this.sum(word("defense"), profile.defense),
      vitals: this.panels("vitals").flatMap(({ lines }) => lines),
      conditions: profile.conditions.map((condition) => showCondition(condition, say)),
      attacks: items.filter(({ actions }) => actions.length).toSorted((a, b) => rank(a) - rank(b)),
      typesAttacks: model.npc && model.game.readAttack && say(text(`${model.game.id}.typed.example`)),
      attackLines: this.panels("attacks").flatMap(({ lines }) => lines),
      panels: this.panels("main"),
      traits: [...items.filter(isSpecies), ...items.filter(({ type }) => type === "trait")],
      sections: this.sections(items),
      effects: this.effects(),
      details: this.details(),
      amounts: Object.entries({ damage: "burst", heal: "heart", fall: "person-falling" }).map(([name, icon]) =>
        this.action({
          label: text(`sheet.${name}`),
          icon,
          command: { do: name, to: [model.parent.uuid] },
        }),
      ),
    };
  }

  private action({ label, command, icon, detail, subject }: Action): Context {
    return {
      label: this.say(label),
      icon,
      detail: detail === undefined ? undefined : this.say(detail),
      subject: subject && this.say(subject),
      command: this.commands.push(command) - 1,
    };
  }

  private sum(label: Text, sum: Sum): Context {
    return showSum(label, sum, this.say, controlId(this.prefix, `sum-${this.sums++}`));
  }

  private input(path: string, label: Text, value: unknown): Context {
    return { id: controlId(this.prefix, path), path, label: this.say(label), value };
  }

  private stat({ id, score, modifier, actions }: Profile["stats"][number]): Context {
    const [main, ...others] = actions.map((action) => this.action(action));
    const base = this.input(`stats.${id}`, word(id), this.model.creature.stats[id]);
    return {
      id,
      name: this.say(word(id)),
      score: this.sum(word(id), score),
      modifier: signed(modifier),
      main,
      others,
      base,
    };
  }

  private pool({ id, value, max, stats }: Profile["pools"][number]): Context {
    const maximum = text("sheet.maximum", { pool: word(id) });
    return {
      id,
      name: this.say(word(id)),
      current: this.input(`pools.${id}.value`, word(id), value),
      typedMax: this.input(`pools.${id}.max`, maximum, this.model.creature.pools[id]?.max),
      max: this.sum(maximum, max),
      bar: { value: Math.max(0, value), max: max.total },
      stats: this.profile.stats.filter((stat) => stats.includes(stat.id)).map((stat) => this.stat(stat)),
    };
  }

  private line({ label, notes, img, value, sum, counter, actions = [] }: Line): Context {
    return {
      label: this.say(label),
      entry: notes && { img, summary: notes.map((one) => this.say(one)).join(" ") },
      value: value === undefined ? undefined : this.say(value),
      sum: sum && this.sum(label, sum),
      counter: counter && this.input(`counters.${counter}`, label, value),
      actions: actions.filter(({ gmOnly }) => !gmOnly || game.user.isGM).map((action) => this.action(action)),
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
        lines: lines.map((line) => this.line(line)),
      }));
  }

  private items(): (Context & { type: string; actions: Context[] })[] {
    const { say, model } = this;
    const profiles = new Map<string | null, ItemProfile>(this.profile.items.map((one) => [one.item.id, one]));
    return model.parent.items.contents
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((document) => {
        const { id, name, img } = document;
        const itemModel = modelOfItem(document);
        const profile = profiles.get(id);
        const reading = itemModel?.reading;
        const unusable = reading instanceof Complaint ? reading.text : text("refusal.foreignItem", { item: name });
        const { uses, goods } = profile ?? {};
        return {
          id,
          name,
          img,
          type: itemModel?.kind.type ?? document.type,
          equipped: profile?.equipped,
          ...(goods && {
            name: say(goods.name),
            facts: say(goods.facts),
            stock: this.input(`stock.${id}`, text("gear.quantity", { item: name }), goods.count),
            buy: goods.buy && this.action(goods.buy),
          }),
          summary: profile?.sentences.map(say).join(" "),
          problems: (profile?.problems ?? [unusable]).map(say),
          uses: uses && {
            ...this.input(`usesLeft.${id}`, text("sheet.usesLeft", { item: name }), uses.left),
            max: uses.max,
          },
          actions: profile?.actions.map((action) => this.action(action)) ?? [],
          post:
            profile &&
            this.action({
              label: text("sheet.post", { item: name }),
              icon: "comment",
              command: { do: "use", who: model.parent.uuid, with: id },
            }),
        };
      });
  }

  private effects(): Context[] {
    return [...this.model.parent.allApplicableEffects()]
      .filter((effect) => !effect.getFlag("fourfold", "mirror"))
      .map(({ uuid, name, img, disabled }) => ({ uuid, name, img, enabled: !disabled }));
  }

  private details(): unknown {
    const { game: played, stored } = this.model;
    const active = this.form.world.rulesets.flatMap(({ creatureFields: own = {}, npcFields = [] }) =>
      Object.keys(own).filter((key) => this.model.npc || !npcFields.includes(key)),
    );
    const shown = ["size", "level", "tags", "speeds", ...active];
    const fields = Object.entries({ ...creatureFields(played), ...typedFields(played) }).filter(([key]) =>
      shown.includes(key),
    );
    return controlsOf(Object.fromEntries(fields), stored, this.form);
  }
}
