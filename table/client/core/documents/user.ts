import { CONFIG } from "../config.ts";
import { ColorField, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import { GM_ROLE } from "../shared/protocol.ts";
import { send } from "../world/connection.ts";
import { session } from "../world/session.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { common, ForeignDocumentField, name, number, type Schema } from "./schema.ts";
import type { Placeable } from "./token.ts";

const MINIMUM_ROLES: Record<string, number> = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  SETTINGS_MODIFY: 3,
  FILES_BROWSE: 2,
  QUERY_USER: 1,
};

class UserTargets extends Set<Placeable> {
  get ids(): string[] {
    return Array.from(this, ({ id }) => id);
  }
}

export class User extends Document {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  readonly targets = new UserTargets();

  static override documentName = "User";

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      role: number(1),
      color: new ColorField(),
      hotbar: new ObjectField(),
      character: new ForeignDocumentField({ documentName: "Actor" }),
    };
  }

  get active(): boolean {
    return session.active.has(this.id);
  }

  get isGM(): boolean {
    return this.role >= GM_ROLE;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  override getUserLevel(user: User): number {
    return user.id === this.id ? 3 : 0;
  }

  assignHotbarMacro({ id }: Document, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: id } });
  }

  can(permission: string): boolean {
    const role = MINIMUM_ROLES[permission];
    if (role === undefined) throw new Error(`The practice table does not know the permission ${permission}.`);
    return this.role >= role;
  }

  async query(query: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!(query in CONFIG.queries)) throw new Error(`The query "${query}" is not registered.`);
    return new Promise((resolve, reject) => {
      if (timeout) setTimeout(() => reject(new Error(`The query "${query}" timed out.`)), timeout);
      send({ type: "query", to: this.id, name: query, data }).then(resolve, reject);
    });
  }
}
