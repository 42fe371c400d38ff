/** `[[/check strength 15]]{Force the door}`. What reads and runs a link is loaded when a text first has one. */
export function registerLinks(): void {
  const enricher = {
    id: "fourfold-link",
    pattern: /\[\[\/((?:check|save|damage|heal|condition)(?:\s[^\]]*)?)\]\](?:\{([^}]+)\})?/gi,
    enricher: async ([, source = "", label]: RegExpMatchArray) => (await import("./link")).drawLink(source, label),
    onRender: async (element: HTMLElement) => (await import("./link")).activateLink(element),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
