export * from "./costs";
export * from "./modes";
export { speedsOf, type Speeds } from "./speeds";
