import { SECONDS } from "@fourfold/rules";
import { t } from "../../data/localize";

export const sinceMidnight = (time: number): number => time - Math.floor(time / SECONDS.days) * SECONDS.days;

export function clockText(worldTime: number = game.time.worldTime): string {
  const time = new Date(sinceMidnight(worldTime) * 1000).toISOString().slice(11, 16);
  return t("time.now", { day: Math.floor(worldTime / SECONDS.days) + 1, time });
}
