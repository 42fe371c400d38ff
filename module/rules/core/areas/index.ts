export * from "./area";
export type { Area } from "./fields";
export * from "./geometry";
export * from "./zone";
