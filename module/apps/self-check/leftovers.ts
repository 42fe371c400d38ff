interface Made {
  uuid: string;
  delete(): Promise<unknown>;
}

/** Whatever a self-check makes is flagged with its user from birth, so it can be found after a reload too. */
export const checkFlags = (): object => ({ fourfold: { selfCheck: game.user.id } });

/** In the order to delete them. Another GM who is online may be in the middle of a check. */
export const leftovers = (): Made[] =>
  [...game.combats, ...game.scenes, ...game.actors].filter((document) => {
    const maker = foundry.utils.getProperty(document, "flags.fourfold.selfCheck");
    return typeof maker === "string" && (maker === game.user.id || !game.users.get(maker)?.active);
  });
