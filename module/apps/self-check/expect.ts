import { t } from "../../data/localize";

const PATIENCE_MS = 5000;
const GLANCE_MS = 25;

/** Thrown by a step that lacks what an earlier one should have made. */
export class Skipped extends Error {}

export function need<T>(made: T | null | undefined): T {
  if (!made) throw new Skipped();
  return made;
}

export function expectThat(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

/** A click or a drop gives no promise, so its effect is watched for. */
export async function eventually(holds: () => unknown, fault: string): Promise<void> {
  const end = Date.now() + PATIENCE_MS;
  while (!holds() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
  expectThat(holds(), fault);
}

/** That it was drawn by our templates, with all of its words. */
export function expectDrawn(element: Element | null | undefined, what: string): void {
  expectThat(element?.textContent?.trim(), t("selfCheck.fault.notDrawn", { what }));
  const key = /FOURFOLD\.[\w.-]+/.exec(element?.textContent ?? "")?.[0] ?? "";
  expectThat(!key, t("selfCheck.fault.noWords", { what, key }));
}
