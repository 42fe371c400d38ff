export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export interface Tab {
  id: string;
  group: string;
  active: boolean;
  cssClass: string;
  label?: string;
}

export function describeTabs(group: string, config: TabGroup, activeId: string | null): Record<string, Tab> {
  const entries = config.tabs.map((tab): [string, Tab] => {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix && `${config.labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(entries);
}

export function showTab(root: HTMLElement, group: string, tab: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  const links = [...root.querySelectorAll<HTMLElement>(`.tabs ${inGroup}`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has the group "${group}" and the tab "${tab}".`);
  }
  for (const element of [...links, ...root.querySelectorAll<HTMLElement>(`.tab${inGroup}`)]) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
  }
}
