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
