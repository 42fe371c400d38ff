import { expect, test } from "vitest";
import { readAttack } from "../../../../module/rules/games/realms/typed-attack";
import { errorOf, say } from "../../harness";

test.each([
  ["Bite, 3 dice", "Bite", { attackDice: 3, damageType: "blunt", method: "melee" }],
  ["Claw, 2 dice, edged", "Claw", { attackDice: 2, damageType: "edged" }],
  ["  Tail slap 1 die ", "Tail slap", { attackDice: 1 }],
  ["Sting: 4d20 Poison damage; magic", "Sting", { attackDice: 4, damageType: "poison", tags: ["magic"] }],
  ["Rock (2 dice, thrown, pain 3, weight 1)", "Rock", { attackDice: 2, method: "thrown", pain: 3, weight: 1 }],
])("%s", (line, name, fields) => expect(readAttack(line, say)).toMatchObject({ name, type: "weapon", fields }));

test.each([
  ["Bite", "a name and a number of dice"],
  ["3 dice, edged", "a name and a number of dice"],
  ["Bite, 3 dice, sharp", '"sharp" is not part'],
  ["Bite, 3d6", '"6" is one too many'],
  ["Bite, -1 dice", '"-1" is not part'],
  ["Bite, 21 dice", "20"],
  ["x".repeat(201), "200 characters"],
])("refuses %s", (line, why) => expect(errorOf(() => readAttack(line, say))).toContain(why));
