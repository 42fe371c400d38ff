import { modelOfItem } from "../../data/item-model";
import { t } from "../../data/localize";
import { eventually, expectDrawn, expectThat, need } from "./expect";
import { blankOf, type Fixtures } from "./setup-steps";

async function withSheet(
  { sheet, type }: Actor.Implementation | Item.Implementation,
  use?: (content: Element) => Promise<void>,
): Promise<void> {
  const notDrawn = t("selfCheck.fault.notDrawn", { what: type });
  expectThat(sheet instanceof foundry.applications.api.ApplicationV2, notDrawn);
  try {
    await sheet.render({ force: true });
    const content = sheet.element.querySelector(".fourfold > .window-content");
    expectThat(content, notDrawn);
    expectDrawn(content, type);
    expectThat(getComputedStyle(content).getPropertyValue("--ff-accent"), t("selfCheck.fault.noStyles"));
    await use?.(content);
  } finally {
    await sheet.close({ animate: false });
  }
}

export async function dropTrait(fixtures: Fixtures): Promise<void> {
  const [actor, pack] = [blankOf(fixtures, "npc"), "fourfold.traits"];
  const traits = (await game.packs.get(pack)?.getDocuments()) ?? [];
  // A trait with parameters would open a dialog and wait.
  const trait = traits.find((one) => one instanceof Item && modelOfItem(one)?.item?.parameters.length === 0);
  expectThat(trait, t("selfCheck.fault.emptyPack", { pack }));
  await withSheet(actor, async (content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: trait.uuid }));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    await eventually(() => actor.items.size, t("selfCheck.fault.noDrop"));
  });
  // The later steps need a creature with no resistances.
  await actor.items.contents[0]?.delete();
}

export async function openSheets({ blanks, hero, signal }: Fixtures): Promise<void> {
  const faults: string[] = [];
  for (const document of [...need(blanks).flatMap((actor) => [actor, ...actor.items]), ...(hero ? [hero] : [])]) {
    signal.throwIfAborted();
    await withSheet(document).catch((error: unknown) => faults.push(`${document.type}: ${String(error)}`));
  }
  expectThat(!faults.length, faults.join("\n"));
}
