export * from "./allowance";
export * from "./costs";
export * from "./modes";
export * from "./units";
export { speedsOf, type Speeds } from "./speeds";
