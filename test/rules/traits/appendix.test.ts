import { expect, test } from "vitest";
import { library, say } from "../harness";
import { BODY_PROBES } from "./body-probes";
import { REST_PROBES } from "./rest-probes";
import { GROUND_PROBES, MOVEMENT_PROBES } from "./movement-probes";
import { SENSE_PROBES } from "./senses-probes";
import { TURN_PROBES } from "./turn-probes";
import { GEAR_PROBES } from "./gear-probes";

const APPENDIX_A = `
Amphibious, Anaerobic, Ancestral Memory, Animal Empathy, Armor Encumbrance, Blindsight, Burrowing, Cargo/Payload,
Chance, Cold Damage, Combat Reflexes, Corrosive Damage, Darkvision, Devil Sight, Diversity, Echolocation,
Enhanced Hearing, Enhanced Olfactory, Enhanced Tactility, Fall Protection, Filtered Breathing, Fire Damage,
Food Indifference, Food Provision, Gormandizer, Incorporeal, Innate Magic, Invisibility, Lightning Damage,
Luminescent, Magical Dampening, Marginal Flyer, Mindless, Morph, Natural Brachiator, Natural Climber,
Natural Fighter, Natural Flyer, Natural Psionics, Natural Swimmer, Necrotic Damage, Nightvision, Nimble,
Orkane Blood, Pervasive Vision, Plant Conveyance, Poison Damage, Prowler, Savage Form, Schlimazel, Short Sleeper,
Silent Lifesong, Sleepless, Slippery, Smite Damage, Soulless, Spider Crawl, Spirit Sight, Stone Camouflage,
Sub-Attribute Bonus, Sunlight Sensitivity, Sure-Footed, Surround Vision, Terrain Adaptation, Terrain Connection,
Tremorsense, True Sight, Water Reliance, Weapon Intuition, Weather Omen, Wound Damage
`
  .split(",")
  .map((name) => name.trim());

const traits = library.catalogue.filter(({ uuid }) => uuid.startsWith("Compendium.fourfold.traits."));

test("the pack holds the 71 traits of Appendix A, under the Book's names", () => {
  expect(APPENDIX_A).toHaveLength(71);
  expect(traits.map(({ name }) => say(name)).toSorted()).toEqual(APPENDIX_A.toSorted());
});

test("every trait with rules has a probe", () => {
  const probed = new Set(
    [
      ...BODY_PROBES,
      ...GEAR_PROBES,
      ...GROUND_PROBES,
      ...MOVEMENT_PROBES,
      ...REST_PROBES,
      ...SENSE_PROBES,
      ...TURN_PROBES,
    ].map(({ trait }) => trait),
  );
  expect(traits.filter(({ slug, rules }) => rules.length && !probed.has(slug)).map(({ slug }) => slug)).toEqual([]);
});
