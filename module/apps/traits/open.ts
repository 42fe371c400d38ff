export const browseTraits = async (actor?: Actor.Implementation): Promise<void> =>
  (await import("./browser")).browseTraits(actor);
