import { t } from "../../data/localize";

const TIMEOUT_MS = 5000;
const POLL_MS = 25;

/** Thrown by a step that needs something that an earlier step failed to create. */
export class Skipped extends Error {}

export function need<T>(made: T | null | undefined): T {
  if (!made) throw new Skipped();
  return made;
}

export function expectThat(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** Polls until a condition holds. A click or a drop returns no promise to wait for. */
export async function eventually(holds: () => unknown, fault: string): Promise<void> {
  const end = Date.now() + TIMEOUT_MS;
  while (!holds() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  expectThat(holds(), fault);
}

/** Throws unless the element has text, with no untranslated key in it. */
export function expectDrawn(element: Element | null | undefined, what: string): void {
  expectThat(element?.textContent?.trim(), t("selfCheck.fault.notDrawn", { what }));
  const key = /FOURFOLD\.[\w.-]+/.exec(element?.textContent ?? "")?.[0] ?? "";
  expectThat(!key, t("selfCheck.fault.noWords", { what, key }));
}
