export function currentTheme(): string {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const chosen = new URLSearchParams(location.search).get("theme") ?? preferred;
  if (chosen !== "light" && chosen !== "dark") throw new Error(`The theme must be "light" or "dark", not "${chosen}".`);
  return chosen;
}

export function applyTheme(): void {
  document.body.classList.remove("theme-light", "theme-dark");
  document.body.classList.add(`theme-${currentTheme()}`);
}

export function addressWith(parameter: string, value: string): string {
  const address = new URL(location.href);
  address.searchParams.set(parameter, value);
  return address.href;
}

export function chooseTheme(theme: string): void {
  history.replaceState(null, "", addressWith("theme", theme));
  applyTheme();
}
