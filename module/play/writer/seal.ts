import { Refusal, text, type Cause, type ChangeSet, type Receipt } from "@fourfold/rules";
import type { Card } from "../../data/card-model";
import { write } from "../../data/write";
import { requireCreature, findCreature } from "../creatures/lookup";

// A card's author can edit it, but not the receipts on other people's actors. So a receipt notes which card it was for.

export interface SealedCause extends Cause {
  seal: string;
}

/** FNV-1a, since browsers withhold `crypto.subtle` from a table served over plain HTTP. */
const digest = (json: string): string =>
  new TextEncoder()
    .encode(json)
    .reduce(
      (hash, byte) => BigInt.asUintN(128, (hash ^ BigInt(byte)) * (2n ** 88n + 0x13bn)),
      0x6c62272e07bb014262b821756295c58dn,
    )
    .toString(36);

export const sealed = (cause: Cause, card: Card): SealedCause => ({ ...cause, seal: digest(JSON.stringify(card)) });

const bears = ({ cause }: Receipt, { id, seal }: SealedCause): boolean =>
  cause.id === id && "seal" in cause && cause.seal === seal;

export const partiesTo = (changeSets: ChangeSet[]): string[] => [
  ...new Set(changeSets.flatMap(({ subject, changes }) => [subject, ...changes.map(({ to }) => to)])),
];

/** A user changes creatures that are not theirs only through the very card that was applied to them. */
export function checkSeal(sender: User.Implementation, ids: string[], cause: SealedCause): void {
  for (const { parent, ledger } of ids.map(requireCreature)) {
    if (!parent.testUserPermission(sender, "OWNER") && !ledger.receipts.some((one) => bears(one, cause)))
      throw new Refusal(text("refusal.edited"));
  }
}

/** Moves the receipts that a rework left standing over to the new card. */
export async function reseal(ids: string[], old: SealedCause, fresh: SealedCause): Promise<void> {
  for (const { parent, ledger } of ids.flatMap((id) => findCreature(id) ?? [])) {
    if (old.seal === fresh.seal || !parent.isOwner || !ledger.receipts.some((one) => bears(one, old))) continue;
    const receipts = ledger.receipts.map((one) => (bears(one, old) ? { ...one, cause: fresh } : one));
    await write(parent, { system: { receipts } });
  }
}
