Hooks.once("init", () => (CONFIG.Actor.defaultType = "mule"));
