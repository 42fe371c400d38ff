export * from "./area";
export type { Area } from "./fields";
export * from "./geometry";
export { outOfRange } from "./range";
export * from "./zone";
