type Window = foundry.applications.api.ApplicationV2;

/** A settings menu must be a window's class. This one stands in for a window that is fetched when it is opened. */
export const menuFor = (
  load: () => Promise<new () => { render(options: { force: true }): unknown }>,
): new () => Window =>
  class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await new (await load())().render({ force: true });
      return this;
    }
  };

/** A GM's button in the settings. Its name and hint are the `title` and the `hint` of its topic. */
export function registerMenu(
  key: string,
  { topic, label, icon }: { topic: string; label: string; icon: string },
  type: new () => Window,
): void {
  game.settings.registerMenu("fourfold", key, {
    name: `FOURFOLD.${topic}.title`,
    label,
    hint: `FOURFOLD.${topic}.hint`,
    icon: `fa-solid fa-${icon}`,
    type,
    restricted: true,
  });
}
